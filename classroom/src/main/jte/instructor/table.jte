@import dev.juez.classroom.page.*
@param ClassPage page
@param java.util.List<ProblemView> problems
!{var w = page.words(); var book = page.book();}
<div class="card flush">
  <div class="toolbar">
    <input id="search" type="search" autocomplete="off" aria-label="${w.of("search")}" placeholder="${w.of("search")}">
    <output id="shown" class="muted" for="search" data-pattern="${w.of("shown", "#", book.standings().size())}"></output>
  </div>
  <div class="scroll ${book.standings().size() > 60 ? "long" : ""}">
    <table id="gradebook">
      <thead>
        <tr>
          <th scope="col"><button type="button">${w.of("student")}</button></th>
          @for(var view : problems)
            <th scope="col"><button type="button">${w.title(view.problem())} <small>/&nbsp;${w.points(view.problem().maxScore())}</small></button></th>
          @endfor
          <th scope="col"><button type="button">${w.of("total")} <small>/&nbsp;${w.points(book.maximum())}</small></button></th>
        </tr>
      </thead>
      <tbody>
        @for(var standing : book.standings())
          !{var total = standing.totalOutOf(book.maximum());}
          <tr data-names="${page.namesOf(standing.student())}">
            <th scope="row"><bdi>${page.nameOf(standing.student())}</bdi>
              @for(var stray : standing.strays())
                <button type="button" class="link flag" data-entry="${page.indexOf(stray)}">${w.of("stray")}</button>
              @endfor
            </th>
            @for(var grade : standing.grades())
              @template.instructor.cell(page, grade)
            @endfor
            <td class="total" data-value="${total.map(w::points).orElse(null)}">
              @if(total.isPresent())
                <b>${w.points(total.get())}</b>
                @template.part.meter(Length.percent(total.get(), book.maximum()))
              @else
                <span class="gap">${w.of(standing.gap().orElseThrow().message())}</span>
              @endif
              @if(standing.byHand().isPresent())
                <span class="flag">${w.of("by-hand")}</span>
              @endif
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</div>
