@import dev.juez.classroom.Ranking
@import dev.juez.classroom.page.*
@param ClassPage page
@param Ranking ranking
!{var text = page.text(); var book = page.book();}
<section id="ranking">
  <h2>${text.of("ranking")}</h2>
  <div class="card flush">
    <div class="scroll ${book.standings().size() > 60 ? "long" : ""}">
      <table>
        <thead>
          <tr>
            <th scope="col">${text.of("place")}</th>
            <th scope="col">${text.of("student")}</th>
            @for(var problem : book.report().problems())
              <th scope="col">${ranking.letterOf(problem)} <small>${text.title(problem)}</small></th>
            @endfor
            <th scope="col">${text.of("total")} <small>/&nbsp;${text.points(book.maximum())}</small></th>
          </tr>
        </thead>
        <tbody>
          @for(var row : ranking.rows())
            <tr>
              <td>${row.place().map(String::valueOf).orElse("—")}</td>
              <th scope="row"><bdi>${page.nameOf(row.standing().student())}</bdi></th>
              @for(var grade : row.standing().grades())
                <td>
                  @if(grade.gap().isPresent())
                    <span class="gap">${text.of(grade.gap().get().message())}</span>
                  @else
                    ${text.points(grade.points().orElse(null))}
                  @endif
                </td>
              @endfor
              <td>
                <b>${text.points(row.total().orElse(null))}</b>
                @if(row.remark().isPresent())
                  <span class="flag">${text.of(row.remark().get())}</span>
                @endif
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </div>
  @if(ranking.caveat().isPresent())
    <p class="muted">${text.of(ranking.caveat().get())}</p>
  @endif
</section>
