@import dev.juez.classroom.page.*
@param ClassPage page
@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.Grade grade
<%-- The grade is null for a file that is for no problem. --%>
!{var w = page.words(); var counterexample = Mishap.counterexample(entry, w);}
<template id="entry-${page.indexOf(entry)}">
  <header>
    <p class="eyebrow">${page.problemOf(entry)}</p>
    <h2 id="dialog-title" tabindex="-1">${page.nameOf(entry)}</h2>
    <p class="muted file">${entry.file()}@if(entry.language() != null) · ${entry.language()}@endif${w.delivery(entry).isEmpty() ? "" : " · " + w.delivery(entry)}</p>
  </header>
  <div class="outcome ${entry.verdict()}">
    <p class="score">${w.points(entry.score())}<small> / ${w.points(entry.maxScore())}</small></p>
    <div>
      <p><b>${w.of(entry.verdict())}</b>@if(!entry.counted()) <span class="flag">${w.of("not-counted")}</span>@endif</p>
      <p>${entry.message().map(w::of).orElse("")}</p>
      @if(grade != null && (entry.counted() || grade.counted().isEmpty()))
        @template.part.effects(new RulesView(page.book(), w).effectOn(grade), grade.comment())
      @endif
    </div>
  </div>
  @if(grade != null && grade.entries().size() > 1)
    <h3>${w.of("attempts")}</h3>
    <div class="attempts">
      @for(var other : grade.entries())
        <button type="button" data-entry="${page.indexOf(other)}" aria-current="${String.valueOf(other == entry)}">
          @template.part.verdict(other.verdict(), w) <b>${w.points(other.score())}</b> ${w.fileOf(other)} <span class="muted">${w.delivery(other)}</span>
          @if(other.counted())
            <span class="flag">${w.of("counted")}</span>
          @endif
        </button>
      @endfor
    </div>
  @endif
  <div class="halves">
    <div>
      @if(!entry.cases().isEmpty() && entry.groups().size() > 1)
        <h3>${w.of("subtasks")}</h3>
        <ul class="subtasks">
          @for(var group : entry.groups())
            <li>@template.part.verdict(group.verdict(), w)<span>${w.brief(group.name())} <span class="muted">${group.message().map(w::of).orElse("")}</span></span>@if(group.maxScore().signum() > 0)<b>${w.points(group.score())} / ${w.points(group.maxScore())}</b>@endif</li>
          @endfor
        </ul>
      @endif
      @template.part.compiler(entry, w)
      @if(counterexample.isPresent())
        <h3>${w.of("counterexample-heading")}</h3>
        @template.part.mishap(counterexample.get(), w, true)
      @endif
      <h3 class="if-failures">${w.of("failures")} <small></small></h3>
      <div class="failures"></div>
      <details class="others more"><summary>${w.of("other-cases")} <small></small></summary><div></div></details>
    </div>
    <div class="code">
      @if(!entry.sources().isEmpty())
        <h3>${w.of("source")}</h3>
        @template.part.sources(entry, w, false)
      @endif
    </div>
  </div>
</template>
