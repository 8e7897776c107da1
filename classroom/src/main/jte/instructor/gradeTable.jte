@import dev.juez.classroom.page.*
@param ClassPage page
@param java.util.List<ProblemView> problems
!{var text = page.text(); var book = page.book();}
<div class="card flush">
  <div class="toolbar">
    <input id="search" type="search" autocomplete="off" aria-label="${text.of("search")}" placeholder="${text.of("search")}">
    <output id="shown" class="muted" for="search" data-pattern="${text.of("shown", "#", book.standings().size())}"></output>
  </div>
  <div class="scroll ${book.standings().size() > 60 ? "long" : ""}">
    <table id="gradebook">
      <thead>
        <tr>
          <th scope="col"><button type="button">${text.of("student")}</button></th>
          @for(var view : problems)
            <th scope="col"><button type="button">${text.title(view.problem())} <small>/&nbsp;${text.points(view.problem().maxScore())}</small></button></th>
          @endfor
          <th scope="col"><button type="button">${text.of("total")} <small>/&nbsp;${text.points(book.maximum())}</small></button></th>
        </tr>
      </thead>
      <tbody>
        @for(var standing : book.standings())
          !{var total = standing.totalOutOf(book.maximum());}
          <tr data-names="${page.namesOf(standing.student())}">
            <th scope="row"><bdi>${page.nameOf(standing.student())}</bdi>
              @for(var stray : standing.strays())
                <button type="button" class="link flag" data-entry="${page.indexOf(stray)}">${text.of("stray")}</button>
              @endfor
            </th>
            @for(var grade : standing.grades())
              @template.instructor.gradeCell(page, grade)
            @endfor
            <td class="total" data-value="${total.map(text::points).orElse(null)}">
              @if(total.isPresent())
                <b>${text.points(total.get())}</b>
                @template.part.percentBar(SvgLength.percent(total.get(), book.maximum()))
              @else
                <span class="gap">${text.of(standing.gap().orElseThrow().message())}</span>
              @endif
              @if(standing.byHand().isPresent())
                <span class="flag">${text.of("by-hand")}</span>
              @endif
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(page.hasMissingProblemInTotal())
    <p class="footnote muted">${text.of("not-sent-is-zero")}</p>
  @endif
</div>
