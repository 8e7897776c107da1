@import dev.juez.checker.Verdict
@import dev.juez.classroom.page.*
@param FeedbackPage page
@param dev.juez.classroom.Grade grade
@param dev.juez.checker.Report.Entry entry
<%-- Take everything about the cases from StudentVisibleResults, which hides the data of secret cases. --%>
!{var text = page.text(); var results = page.visibleResults(grade, entry); var explanation = results.explanation(); var counterexample = results.counterexample(); var mistake = MistakeView.of(entry);}
@if(mistake.isPresent())
  <div class="mistake">
    <p class="eyebrow">${text.of("fix-first")}</p>
    @template.part.mistake(mistake.get(), text)
    @if(results.diagnosedCase().isPresent())
      @template.part.failedCase(results.diagnosedCase().get(), text, true)
    @elseif(mistake.get().diagnosis().caseName() != null && !mistake.get().diagnosis().suspected())
      <p class="muted">${text.of(explanation.wordedForCases("mistake-secret"))}</p>
    @endif
  </div>
@endif
<div class="outcome ${entry.verdict()}">
  <div>
    <p><b>${text.of(entry.verdict())}</b>
      @if(!entry.cases().isEmpty() && entry.score() != null)
        <span class="passed">${results.passed()}${results.skipped() > 0 ? "; " + text.of("skipped", results.skipped()) : ""}</span>
      @endif
    </p>
    <p>${entry.onlyBreaksRules() ? text.of("only-breaks-rules") : text.of(explanation.meaningKey(), text.seconds(grade.problem().timeLimitMs()), grade.problem().memoryLimitMiB())}</p>
    @if(results.subtasks().needsEveryCase())
      <p>${text.of("needs-every-case")}</p>
    @endif
    @if(results.whyNotRun().isPresent())
      <p>${text.of("cause", results.whyNotRun().get())}</p>
    @endif
  </div>
</div>
@template.part.brokenRules(entry, text)
@if(entry.verdict() == Verdict.CE && entry.score() != null)
  @template.part.compilerOutput(entry, text)
@endif
@if(!entry.sources().isEmpty())
  <h3>${text.of("your-source")}</h3>
  @template.part.sourceListings(entry, text, true, grade.lineComments())
@endif
@if(entry.score() != null)
  @if(entry.verdict() != Verdict.CE)
    @template.part.compilerOutput(entry, text)
  @endif
  @if(counterexample.isPresent())
    <h3>${text.of("counterexample-heading")}</h3>
    <p class="muted">${text.of("trace-it")}</p>
    @template.part.failedCase(counterexample.get(), text, true)
  @endif
  @if(!results.shown().isEmpty() || !results.hidden().isEmpty())
    <h3>${text.of("failures")}</h3>
    @for(int i = 0; i < results.shown().size(); i++)
      @template.part.failedCase(results.shown().get(i), text, !page.showSecret() || i < 3)
    @endfor
    @for(var each : results.hidden().entrySet())
      <p class="secret">@template.part.verdictBadge(each.getKey(), text)<span>${each.getValue()}</span></p>
    @endfor
    @if(!results.hidden().isEmpty())
      <p class="muted">${text.of(explanation.wordedForCases("why-secret"))}</p>
    @endif
  @endif
  @if(mistake.filter(found -> !found.diagnosis().suspected()).isEmpty() && !explanation.advice().isEmpty())
    <h3>${text.of("try")}</h3>
    <ul class="advice">
      @for(var advice : explanation.advice())
        <li>${advice}</li>
      @endfor
    </ul>
  @endif
  @if(entry.verdict() != Verdict.AC && !results.subtasks().all().isEmpty())
    <h3>${text.of("subtasks")}</h3>
    <ul class="subtasks">
      @for(var subtask : results.subtasks().all())
        <li>@template.part.verdictBadge(subtask.verdict(), text)<span>${subtask.name()} <span class="muted">${subtask.note()}</span></span><b>${text.points(subtask.score())} / ${text.points(subtask.maxScore())}</b></li>
      @endfor
    </ul>
  @endif
@endif
@if(grade.entries().size() > 1)
  <h3>${text.of("attempts")} <small>${page.rules().attempts()}</small></h3>
  <ul class="subtasks">
    @for(var other : grade.entries())
      <li>@template.part.verdictBadge(other.verdict(), text)<span>${text.fileOf(other)} <span class="muted">${text.attemptAndTime(other)}</span> @if(other.counted())<span class="flag">${text.of("counted")}</span>@endif</span><b>${text.points(other.score())}</b></li>
    @endfor
  </ul>
@endif
