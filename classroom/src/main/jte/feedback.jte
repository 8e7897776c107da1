@import dev.juez.classroom.page.*
@param FeedbackPage page
!{var w = page.words(); var standing = page.standing(); var maximum = page.book().maximum(); var total = standing.totalOutOf(maximum);}
@template.frame(frame = page.frame(), w = w, title = w.of("feedback-for", standing.student().name()), content = @`
<header class="masthead">
  <div>
    <p class="eyebrow">${w.of("your-results")}</p>
    <h1><bdi>${standing.student().name()}</bdi></h1>
    <p class="muted">${page.book().course().title()}</p>
  </div>
  <dl class="figures">
    <div>
      <dt>${w.of("your-grade")}</dt>
      <dd id="total">${w.points(total.orElse(null))}<small> / ${w.points(maximum)}</small></dd>
    </div>
  </dl>
</header>
<main>
  @if(standing.gap().isPresent())
    <p class="caution">${w.of("no-total." + standing.gap().get().name())}</p>
  @endif
  @template.part.effects(page.rules().effectOn(standing), standing.comment())
  @for(var stray : standing.strays())
    <p class="caution"><b>${w.fileOf(stray)}</b>: ${page.whyNotGraded(stray)}</p>
  @endfor
  @for(var grade : standing.grades())
    <section class="card">
      <header>
        <h2>${w.title(grade.problem())}
          @if(standing.grades().size() > 1)
            <small>${w.of("worth", w.points(page.book().weightOf(grade.problem()).movePointRight(2)))}</small>
          @endif
        </h2>
        <p class="score">${w.points(grade.points().orElse(null))}<small> / ${w.points(grade.problem().maxScore())}</small></p>
      </header>
      @template.part.effects(page.rules().effectOn(grade), grade.comment())
      @if(grade.counted().isPresent())
        @template.student.program(page, grade, grade.counted().get())
      @elseif(grade.entries().isEmpty() && grade.byHand().isEmpty())
        <p>${w.of("nothing-found")}</p>
      @else
        @for(var entry : grade.entries())
          <p class="caution"><b>${w.fileOf(entry)}</b>: ${page.whyNotGraded(entry)}</p>
        @endfor
      @endif
    </section>
  @endfor
</main>
<footer><p>${w.of("ask")}</p></footer>
`)
