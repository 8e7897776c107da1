@import dev.juez.classroom.page.*
@param ClassPage page
!{var text = page.text(); var book = page.book(); var totals = page.totals(); var problems = page.problems(); var ranking = page.ranking();}
@template.shell(shell = page.shell(), text = text, title = page.title(), content = @`
<header class="masthead">
  <div>
    <p class="eyebrow">${text.of("class-report")}</p>
    <h1>${page.title()}</h1>
    <p class="muted">${text.of("counts", book.standings().size(), problems.size(), book.report().submissions().size())}</p>
  </div>
  <dl class="figures">
    <div><dt>${text.of("mean")}</dt><dd>${text.points(totals.mean())}<small> / ${text.points(book.maximum())}</small></dd></div>
    <div><dt>${text.of("median")}</dt><dd>${text.points(totals.median())}</dd></div>
    <div><dt>${text.of("full-marks")}</dt><dd>${totals.full()}</dd></div>
    <div><dt>${text.of("no-grade")}</dt><dd>${book.standings().size() - totals.grades().size()}</dd></div>
  </dl>
</header>
<nav aria-label="${text.of("sections")}">
  <div>
    <a href="#notices">${text.of("attention")}</a>
    @if(page.changes().isPresent())
      <a href="#changes">${text.of("changes")}</a>
    @endif
    @if(ranking.isPresent())
      <a href="#ranking">${text.of("ranking")}</a>
    @endif
    <a href="#grades">${text.of("grades")}</a>
    @for(var view : problems)
      <a href="#problem-${view.number()}">${text.title(view.problem())}</a>
    @endfor
    @if(page.similarity().isPresent())
      <a href="#similarity">${text.of("similarity")}</a>
    @endif
  </div>
</nav>
<main>
  @template.instructor.notices(page)
  @if(page.changes().isPresent())
    @template.instructor.changes(page, page.changes().get().changes())
  @endif
  @if(ranking.isPresent())
    @template.instructor.ranking(page, ranking.get())
  @endif
  <section id="grades">
    <h2>${text.of("grades")}</h2>
    <div class="beside">
      @template.instructor.gradeTable(page, problems)
      <div class="stack">
        <div class="card">
          <h3>${text.of("spread")}</h3>
          @template.instructor.gradeDistribution(totals, text)
        </div>
        @template.instructor.rules(page)
      </div>
    </div>
  </section>
  @for(var view : problems)
    @template.instructor.problem(page, view)
  @endfor
  @if(page.similarity().isPresent())
    @template.instructor.similarity(page, page.similarity().get())
  @endif
</main>
<footer>
  <p>${text.of("confidential")}</p>
  <p>${book.report().tool().name()} ${book.report().tool().version()} · ${book.report().isolation().equals("none") ? text.of("no-isolation") : text.of("isolation", book.report().isolation())}</p>
</footer>
<dialog aria-labelledby="dialog-title">
  <button class="close" type="button">${text.of("close")} <kbd>Esc</kbd></button>
  <div class="sheet"></div>
</dialog>
@for(var standing : book.standings())
  @for(var grade : standing.grades())
    @for(var entry : grade.entries())
      @template.instructor.submission(page, entry, grade)
    @endfor
  @endfor
  @for(var entry : standing.strays())
    @template.instructor.submission(page, entry, null)
  @endfor
@endfor
<template id="data">${page.data()}</template>
`)
