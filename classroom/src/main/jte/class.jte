@import dev.juez.classroom.page.*
@param ClassPage page
!{var w = page.words(); var book = page.book(); var totals = page.totals(); var problems = page.problems();}
@template.frame(frame = page.frame(), w = w, title = page.title(), content = @`
<header class="masthead">
  <div>
    <p class="eyebrow">${w.of("class-report")}</p>
    <h1>${page.title()}</h1>
    <p class="muted">${w.of("counts", book.standings().size(), problems.size(), book.report().submissions().size())}</p>
  </div>
  <dl class="figures">
    <div><dt>${w.of("mean")}</dt><dd>${w.points(totals.mean())}<small> / ${w.points(book.maximum())}</small></dd></div>
    <div><dt>${w.of("median")}</dt><dd>${w.points(totals.median())}</dd></div>
    <div><dt>${w.of("full-marks")}</dt><dd>${totals.full()}</dd></div>
    <div><dt>${w.of("no-grade")}</dt><dd>${book.standings().size() - totals.grades().size()}</dd></div>
  </dl>
</header>
<nav aria-label="${w.of("sections")}">
  <div>
    <a href="#notices">${w.of("attention")}</a>
    @if(page.changes().isPresent())
      <a href="#changes">${w.of("changes")}</a>
    @endif
    <a href="#grades">${w.of("grades")}</a>
    @for(var view : problems)
      <a href="#problem-${view.number()}">${w.title(view.problem())}</a>
    @endfor
    @if(page.similarity().isPresent())
      <a href="#similarity">${w.of("similarity")}</a>
    @endif
  </div>
</nav>
<main>
  @template.instructor.notices(page)
  @if(page.changes().isPresent())
    @template.instructor.changes(page, page.changes().get().changes())
  @endif
  <section id="grades">
    <h2>${w.of("grades")}</h2>
    <div class="beside">
      @template.instructor.table(page, problems)
      <div class="stack">
        <div class="card">
          <h3>${w.of("spread")}</h3>
          @template.instructor.spread(totals, w)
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
  <p>${w.of("confidential")}</p>
  <p>${book.report().tool().name()} ${book.report().tool().version()} · ${book.report().isolation().equals("none") ? w.of("no-isolation") : w.of("isolation", book.report().isolation())}</p>
</footer>
<dialog aria-labelledby="dialog-title">
  <button class="close" type="button">${w.of("close")} <kbd>Esc</kbd></button>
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
