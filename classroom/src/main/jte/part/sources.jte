@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.page.Words w
@param boolean inLines
<%-- Unless it is in lines, a listing is one text, which listing.js splits when it is shown. --%>
@for(var source : entry.sources())
  <figure class="source" data-name="${source.name()}">
    <figcaption>${source.name()} <small>${source.content().truncated() ? w.of("pane.start") : ""}</small></figcaption>
    @if(inLines)
      <ol class="listing">
        @for(var line : source.content().text().lines().toList())
          <li><code>${line}</code></li>
        @endfor
      </ol>
    @else
      <ol class="listing"><li>${source.content().text()}</li></ol>
    @endif
  </figure>
@endfor
