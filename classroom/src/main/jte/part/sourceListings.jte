@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.page.PageText text
@param boolean inLines
<%-- If inLines is false, a source is written as one text, and source-listing.js numbers its lines when it is shown. --%>
@for(var source : entry.sources())
  <figure class="source" data-name="${source.name()}">
    <figcaption>${source.name()} <small>${source.content().truncated() ? text.of("pane.start") : ""}</small></figcaption>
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
