@import dev.juez.classroom.page.*
@param ClassPage page
@param CaseGrid grid
!{var text = page.text(); var columns = grid.columns(); var rows = grid.rows(); int first = rows.size() <= 20 ? rows.size() : 15;}
!{int tallest = grid.hardest().stream().mapToInt(CaseGrid.Column::failures).max().orElse(1);}
<div class="card grid">
  <h3>${text.of("grid")}</h3>
  <p class="muted">${text.of("grid-key")} <span class="hint">${text.of("grid-hint")}</span></p>
  <div class="row heads">
    <span class="muted">${text.of("failing")}</span>
    <svg class="columns" height="66" aria-hidden="true">
      <svg y="8" height="36" viewBox="0 0 ${columns.size()} ${tallest}" preserveAspectRatio="none">
        @for(int i = 0; i < columns.size(); i++)
          <rect x="${i}" y="${tallest - columns.get(i).failures()}" width=".84" height="${columns.get(i).failures()}" data-case="${text.shortName(columns.get(i).name())}" data-failures="${text.of("fail-it", columns.get(i).failures(), grid.programs())}"></rect>
        @endfor
      </svg>
      @for(var span : grid.folders())
        <svg x="${SvgLength.percent(span.from(), columns.size())}" y="46" width="${SvgLength.percent(span.size(), columns.size())}" height="20">
          <line x1="0" x2="100%" y1=".5" y2=".5"></line><line x1=".5" x2=".5" y1="0" y2="20"></line>
          @if(span.size() * 12 >= columns.size())
            <text x="5" y="14">${text.shortName(columns.get(span.from()).folder())}</text>
          @endif
        </svg>
      @endfor
    </svg>
  </div>
  @for(var row : rows.subList(0, first))
    @template.instructor.caseGridRow(page, row)
  @endfor
  @if(first < rows.size())
    <details class="more">
      <summary>${text.of("more-rows", rows.size() - first)}</summary>
      @for(var row : rows.subList(first, rows.size()))
        @template.instructor.caseGridRow(page, row)
      @endfor
    </details>
  @endif
  <div class="legend">
    <ul class="tally">
      @for(var verdict : grid.legend())
        <li><svg class="strip" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path class="${verdict}" d="M0 0h1"></path></svg>${text.of(verdict)}</li>
      @endfor
    </ul>
    <p class="readout muted"></p>
  </div>
</div>
