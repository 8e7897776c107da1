@import dev.juez.classroom.page.*
@param ClassPage page
@param CaseGrid.Row row
!{var text = page.text(); var first = row.entries().get(0);}
<details class="alike">
  <summary class="row">
    <span class="who"><span class="count">${row.entries().size()}</span><span class="names">${String.join(", ", row.entries().stream().limit(4).map(page::nameOf).toList())}${row.entries().size() > 4 ? "…" : ""}</span>@template.part.verdictBadge(row.verdict(), text)</span>
    @if(row.verdicts().isEmpty())
      <span class="muted unrun">${text.of("not-run", text.of(row.verdict()))}</span>
    @else
      <svg class="strip" viewBox="0 0 ${row.verdicts().size()} 1" preserveAspectRatio="none" role="img" aria-label="${text.of(row.failures().toMessage("page.fails"))}">
        @for(var path : row.paths().entrySet())
          <path class="${path.getKey()}" d="${path.getValue()}"></path>
        @endfor
      </svg>
    @endif
  </summary>
  <div>
    @if(first.firstFailure().isPresent())
      <p class="muted">${text.of(row.failures().toMessage("page.fails"))} ${text.of("first-failure", text.shortName(first.firstFailure().get().name()))}</p>
    @endif
    <p class="people">
      @for(var entry : row.entries())
        @template.instructor.submissionLink(page, entry)
      @endfor
    </p>
  </div>
</details>
