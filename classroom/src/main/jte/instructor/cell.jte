@param dev.juez.classroom.page.ClassPage page
@param dev.juez.classroom.Grade grade
!{var w = page.words(); var shown = grade.counted().or(() -> grade.entries().stream().findFirst());}
!{gg.jte.Content text = @`
  @if(grade.points().isPresent())
    <b>${w.points(grade.points().get())}</b>
    @if(grade.counted().isPresent())
      @template.part.verdict(grade.counted().get().verdict(), w)
    @endif
  @else
    <span class="gap ${grade.gap().orElseThrow()}">${w.of(grade.gap().orElseThrow().message())}</span>
  @endif
  @if(grade.late())
    <span class="flag">${w.of("late")}</span>
  @endif
  @if(grade.byHand().isPresent())
    <span class="flag">${w.of("by-hand")}</span>
  @endif
  @if(grade.entries().size() > 1)
    <span class="flag" title="${w.of("files", grade.entries().size())}">×${grade.entries().size()}</span>
  @endif
`;}
<td data-value="${grade.points().map(w::points).orElse(null)}">
  @if(shown.isPresent())
    <button type="button" class="cell" data-entry="${page.indexOf(shown.get())}">${text}</button>
  @else
    <span class="cell">${text}</span>
  @endif
</td>
