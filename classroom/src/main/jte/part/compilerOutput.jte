@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.page.PageText text
@if(entry.compile() != null && !entry.compile().log().isBlank())
  <h3>${text.of("compiler")}</h3>
  <pre class="log" tabindex="0"><code>${entry.compile().log()}</code></pre>
@endif
