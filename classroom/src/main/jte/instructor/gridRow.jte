@import dev.juez.classroom.page.*
@param ClassPage page
@param CaseGrid.Row row
!{var w = page.words(); var first = row.entries().get(0);}
<details class="alike">
  <summary class="row">
    <span class="who"><span class="count">${row.entries().size()}</span><span class="names">${String.join(", ", row.entries().stream().limit(4).map(page::nameOf).toList())}${row.entries().size() > 4 ? "…" : ""}</span>@template.part.verdict(row.verdict(), w)</span>
    @if(row.verdicts().isEmpty())
      <span class="muted unrun">${w.of("not-run", w.of(row.verdict()))}</span>
    @else
      <svg class="strip" viewBox="0 0 ${row.verdicts().size()} 1" preserveAspectRatio="none" role="img" aria-label="${w.of(row.failures().worded("page.fails"))}">
        @for(var path : row.paths().entrySet())
          <path class="${path.getKey()}" d="${path.getValue()}"></path>
        @endfor
      </svg>
    @endif
  </summary>
  <div>
    @if(first.firstFailure().isPresent())
      <p class="muted">${w.of(row.failures().worded("page.fails"))} ${w.of("first-failure", w.brief(first.firstFailure().get().name()))}</p>
    @endif
    <p class="people">
      @for(var entry : row.entries())
        @template.instructor.open(page, entry)
      @endfor
    </p>
  </div>
</details>
