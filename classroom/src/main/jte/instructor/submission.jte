@import dev.juez.classroom.page.*
@param ClassPage page
@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.Grade grade
<%-- The grade is null for a file that was matched to no problem. --%>
!{var text = page.text(); var counterexample = FailedCaseView.counterexample(entry, text); var mistake = MistakeView.of(entry);}
<template id="entry-${page.indexOf(entry)}">
  <header>
    <p class="eyebrow">${page.problemOf(entry)}</p>
    <h2 id="dialog-title" tabindex="-1">${page.nameOf(entry)}</h2>
    <p class="muted file">${entry.file()}@if(entry.language() != null) · ${entry.language()}@endif${text.attemptAndTime(entry).isEmpty() ? "" : " · " + text.attemptAndTime(entry)}</p>
  </header>
  <div class="outcome ${entry.verdict()}">
    <p class="score">${text.points(entry.score())}<small> / ${text.points(entry.maxScore())}</small></p>
    <div>
      <p><b>${text.of(entry.verdict())}</b>@if(!entry.counted()) <span class="flag">${text.of("not-counted")}</span>@endif</p>
      <p>${entry.message().map(text::of).orElse("")}</p>
      @if(grade != null && (entry.counted() || grade.counted().isEmpty()))
        @template.part.gradeAdjustments(new RulesView(page.book(), text).effectOn(grade), grade.comment())
      @endif
    </div>
  </div>
  @template.part.brokenRules(entry, text)
  @if(mistake.isPresent())
    <div class="mistake">@template.part.mistake(mistake.get(), text)</div>
  @endif
  @if(grade != null && grade.entries().size() > 1)
    <h3>${text.of("attempts")}</h3>
    <div class="attempts">
      @for(var other : grade.entries())
        <button type="button" data-entry="${page.indexOf(other)}" aria-current="${String.valueOf(other == entry)}">
          @template.part.verdictBadge(other.verdict(), text) <b>${text.points(other.score())}</b> ${text.fileOf(other)} <span class="muted">${text.attemptAndTime(other)}</span>
          @if(other.counted())
            <span class="flag">${text.of("counted")}</span>
          @endif
        </button>
      @endfor
    </div>
  @endif
  <div class="halves">
    <div>
      @if(!entry.cases().isEmpty() && entry.groups().size() > 1)
        <h3>${text.of("subtasks")}</h3>
        <ul class="subtasks">
          @for(var group : entry.groups())
            <li>@template.part.verdictBadge(group.verdict(), text)<span>${text.shortName(group.name())} <span class="muted">${group.message().map(text::of).orElse("")}</span></span>@if(group.maxScore().signum() > 0)<b>${text.points(group.score())} / ${text.points(group.maxScore())}</b>@endif</li>
          @endfor
        </ul>
      @endif
      @template.part.compilerOutput(entry, text)
      @if(counterexample.isPresent())
        <h3>${text.of("counterexample-heading")}</h3>
        @template.part.failedCase(counterexample.get(), text, true)
      @endif
      <h3 class="if-failures">${text.of("failures")} <small></small></h3>
      <div class="failures"></div>
      <details class="others more"><summary>${text.of("other-cases")} <small></small></summary><div></div></details>
    </div>
    <div class="code">
      @if(!entry.sources().isEmpty())
        <h3>${text.of("source")}</h3>
        @template.part.sourceListings(entry, text, false, java.util.Optional.ofNullable(grade).filter(it -> entry.counted()).map(dev.juez.classroom.Grade::lineComments).orElse(java.util.List.of()))
      @endif
    </div>
  </div>
</template>
