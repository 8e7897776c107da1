@param dev.juez.classroom.page.ClassPage page
@param dev.juez.classroom.Grade grade
!{var text = page.text(); var shown = grade.counted().or(() -> grade.entries().stream().findFirst());}
!{gg.jte.Content content = @`
  @if(grade.points().isPresent())
    <b>${text.points(grade.points().get())}</b>
    @if(grade.counted().isPresent())
      @template.part.verdictBadge(grade.counted().get().verdict(), text)
    @endif
  @else
    <span class="gap ${grade.gap().orElseThrow()}">${text.of(grade.gap().orElseThrow().message())}</span>
  @endif
  @if(grade.late())
    <span class="flag">${text.of("late")}</span>
  @endif
  @if(grade.byHand().isPresent())
    <span class="flag">${text.of("by-hand")}</span>
  @endif
  @if(grade.entries().size() > 1)
    <span class="flag" title="${text.of("files", grade.entries().size())}">×${grade.entries().size()}</span>
  @endif
`;}
<td data-value="${grade.points().map(text::points).orElse(null)}">
  @if(shown.isPresent())
    <button type="button" class="cell" data-entry="${page.indexOf(shown.get())}">${content}</button>
  @else
    <span class="cell">${content}</span>
  @endif
</td>
