@import dev.juez.classroom.page.*
@param FeedbackPage page
!{var text = page.text(); var standing = page.standing(); var maximum = page.book().maximum(); var total = standing.totalOutOf(maximum);}
@template.shell(shell = page.shell(), text = text, title = page.title(), content = @`
<header class="masthead">
  <div>
    <p class="eyebrow">${text.of("your-results")}</p>
    <h1><bdi>${standing.student().name()}</bdi></h1>
    @if(standing.student().id() != null)
      <p id="student-id">${text.of("student-id", standing.student().id())}</p>
    @endif
    <p class="muted">${page.book().course().title()}</p>
  </div>
  <dl class="figures">
    <div>
      <dt>${text.of("your-grade")}</dt>
      <dd id="total">${text.points(total.orElse(null))}<small> / ${text.points(maximum)}</small></dd>
    </div>
  </dl>
</header>
<main>
  @if(standing.gap().isPresent())
    <p class="caution">${text.of("no-total." + standing.gap().get().name())}</p>
  @endif
  @template.part.gradeAdjustments(page.rules().effectOn(standing), standing.comment())
  @for(var stray : standing.strays())
    <p class="caution"><b>${text.fileOf(stray)}</b>: ${page.whyNotGraded(stray)}</p>
  @endfor
  @for(var grade : standing.grades())
    <section class="card">
      <header>
        <h2>${text.title(grade.problem())}
          @if(standing.grades().size() > 1)
            <small>${text.of("worth", text.points(page.book().weightOf(grade.problem()).movePointRight(2)))}</small>
          @endif
        </h2>
        <p class="score">${text.points(grade.points().orElse(null))}<small> / ${text.points(grade.problem().maxScore())}</small></p>
      </header>
      @template.part.gradeAdjustments(page.rules().effectOn(grade), grade.comment())
      @if(grade.counted().isPresent())
        @template.student.program(page, grade, grade.counted().get())
      @elseif(grade.entries().isEmpty() && grade.byHand().isEmpty())
        <p>${text.of("nothing-found")}@if(page.countsAsZero(grade)) <b>${text.of("counts-as-zero")}</b>@endif</p>
      @else
        @for(var entry : grade.entries())
          <p class="caution"><b>${text.fileOf(entry)}</b>: ${page.whyNotGraded(entry)}</p>
        @endfor
      @endif
    </section>
  @endfor
</main>
<footer><p>${text.of("ask")}</p></footer>
`)
