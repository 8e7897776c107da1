@import dev.juez.classroom.page.*
@param ClassPage page
@param ProblemView view
!{var text = page.text(); var problem = view.problem(); var grid = view.grid(); var distribution = view.distribution();}
<section id="problem-${view.number()}" class="problem">
  <h2>${text.title(problem)} <small>${text.title(problem).equals(problem.id()) ? "" : problem.id() + " · "}${text.of("limits", view.cases(), problem.timeLimitMs(), problem.memoryLimitMiB())}</small></h2>
  @if(grid.rows().isEmpty())
    <p class="card muted">${text.of("no-programs")}</p>
  @else
    <div class="thirds">
      <div class="card">
        <h3>${text.of("spread")} <small>${text.of("mean-of", text.points(distribution.mean()))}</small></h3>
        @template.instructor.gradeDistribution(distribution, text)
        <ul class="tally">
          @for(var each : view.verdicts().entrySet())
            <li>@template.part.verdictBadge(each.getKey(), text) ${each.getValue()}</li>
          @endfor
        </ul>
      </div>
      <div class="card">
        <h3>${text.of("hardest")}</h3>
        <ol class="hardest">
          @for(var column : grid.hardest())
            <li><span>${text.shortName(column.name())}</span><b>${text.of("shown", column.failures(), grid.programs())}</b>@template.part.percentBar(SvgLength.percent(column.failures(), grid.programs()))</li>
          @else
            <li class="muted">${text.of("none-failed")}</li>
          @endfor
        </ol>
      </div>
      @template.instructor.runTimeChart(page, view.times())
    </div>
    @template.instructor.mistakeGroups(page, view.mistakes(text))
    @template.instructor.caseGrid(page, grid)
  @endif
</section>
