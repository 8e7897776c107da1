@import dev.juez.checker.Verdict
@import dev.juez.classroom.page.*
@param FeedbackPage page
@param dev.juez.classroom.Grade grade
@param dev.juez.checker.Report.Entry entry
<%-- All that is said of the runs comes through the disclosure, which keeps the secret cases secret. --%>
!{var w = page.words(); var known = page.disclosure(grade, entry); var counterexample = known.counterexample();}
<div class="outcome ${entry.verdict()}">
  <div>
    <p><b>${w.of(entry.verdict())}</b>
      @if(!entry.cases().isEmpty() && entry.verdict() != Verdict.JE)
        <span class="passed">${known.passed()}${known.skipped() > 0 ? "; " + w.of("skipped", known.skipped()) : ""}</span>
      @endif
    </p>
    <p>${w.of("means." + entry.verdict().name(), w.seconds(grade.problem().timeLimitMs()), grade.problem().memoryLimitMiB())}</p>
    @if(known.whyNotRun().isPresent())
      <p>${w.of("cause", known.whyNotRun().get())}</p>
    @endif
  </div>
</div>
@if(entry.verdict() != Verdict.JE)
  @if(!known.advice().isEmpty())
    <h3>${w.of("try")}</h3>
    <ul class="advice">
      @for(var advice : known.advice())
        <li>${advice}</li>
      @endfor
    </ul>
  @endif
  @template.part.compiler(entry, w)
  @if(counterexample.isPresent())
    <h3>${w.of("counterexample-heading")}</h3>
    <p class="muted">${w.of("trace-it")}</p>
    @template.part.mishap(counterexample.get(), w, true)
  @endif
  @if(!known.shown().isEmpty() || !known.hidden().isEmpty())
    <h3>${w.of("failures")}</h3>
    @for(int i = 0; i < known.shown().size(); i++)
      @template.part.mishap(known.shown().get(i), w, !page.showSecret() || i < 3)
    @endfor
    @for(var each : known.hidden().entrySet())
      <p class="secret">@template.part.verdict(each.getKey(), w)<span>${each.getValue()}</span></p>
    @endfor
    @if(!known.hidden().isEmpty())
      <p class="muted">${w.of("why-secret")}</p>
    @endif
  @endif
  @if(entry.verdict() != Verdict.AC && !known.subtasks().isEmpty())
    <h3>${w.of("subtasks")}</h3>
    <ul class="subtasks">
      @for(var subtask : known.subtasks())
        <li>@template.part.verdict(subtask.verdict(), w)<span>${subtask.name()} <span class="muted">${subtask.note()}</span></span><b>${w.points(subtask.score())} / ${w.points(subtask.maxScore())}</b></li>
      @endfor
    </ul>
  @endif
@endif
@if(grade.entries().size() > 1)
  <h3>${w.of("attempts")} <small>${page.rules().attempts()}</small></h3>
  <ul class="subtasks">
    @for(var other : grade.entries())
      <li>@template.part.verdict(other.verdict(), w)<span>${w.fileOf(other)} <span class="muted">${w.delivery(other)}</span> @if(other.counted())<span class="flag">${w.of("counted")}</span>@endif</span><b>${w.points(other.score())}</b></li>
    @endfor
  </ul>
@endif
@if(!entry.sources().isEmpty())
  <h3>${w.of("your-source")}</h3>
  @template.part.sources(entry, w, true)
@endif
