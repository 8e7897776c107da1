@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.page.PageText text
@param boolean inLines
@param java.util.List<dev.juez.checker.Marking.LineComment> comments
<%-- If inLines is false, a source is written as one text, and source-listing.js numbers its lines when it is shown. --%>
@for(var source : entry.sources())
  !{var lines = source.content().text().lines().toList(); var found = entry.diagnosis(); Integer mistake = found != null && found.file().equals(source.name()) ? found.line() : null;}
  <figure class="source" data-name="${source.name()}">
    <figcaption>${source.name()} <small>${source.content().truncated() ? text.of("pane.start") : ""}</small></figcaption>
    @if(inLines)
      <ol class="listing">
        @for(int i = 0; i < lines.size(); i++)
          <li class="${Integer.valueOf(i + 1).equals(mistake) ? "wrong-line" : null}"><code>${lines.get(i)}</code>@for(var comment : comments)@if(comment.line() == i + 1 && comment.isIn(source.name()))<span class="line-comment">${comment.text()}</span>@endif@endfor</li>
        @endfor
      </ol>
    @else
      <ol class="listing" data-mistake="${mistake}"><li>${source.content().text()}</li></ol>
      @for(var comment : comments)@if(comment.isIn(source.name()))<span class="line-comment" data-line="${comment.line()}">${comment.text()}</span>@endif@endfor
    @endif
  </figure>
@endfor
