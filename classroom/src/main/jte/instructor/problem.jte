@import dev.juez.classroom.page.*
@param ClassPage page
@param ProblemView view
!{var w = page.words(); var problem = view.problem(); var grid = view.grid(); var spread = view.spread();}
<section id="problem-${view.number()}" class="problem">
  <h2>${w.title(problem)} <small>${w.title(problem).equals(problem.id()) ? "" : problem.id() + " · "}${w.of("limits", view.cases(), problem.timeLimitMs(), problem.memoryLimitMiB())}</small></h2>
  @if(grid.rows().isEmpty())
    <p class="card muted">${w.of("no-programs")}</p>
  @else
    <div class="thirds">
      <div class="card">
        <h3>${w.of("spread")} <small>${w.of("mean-of", w.points(spread.mean()))}</small></h3>
        @template.instructor.spread(spread, w)
        <ul class="tally">
          @for(var each : view.verdicts().entrySet())
            <li>@template.part.verdict(each.getKey(), w) ${each.getValue()}</li>
          @endfor
        </ul>
      </div>
      <div class="card">
        <h3>${w.of("hardest")}</h3>
        <ol class="hardest">
          @for(var column : grid.hardest())
            <li><span>${w.brief(column.name())}</span><b>${w.of("shown", column.failures(), grid.programs())}</b>@template.part.meter(Length.percent(column.failures(), grid.programs()))</li>
          @else
            <li class="muted">${w.of("none-failed")}</li>
          @endfor
        </ol>
      </div>
      @template.instructor.times(page, view.times())
    </div>
    @template.instructor.grid(page, grid)
  @endif
</section>
