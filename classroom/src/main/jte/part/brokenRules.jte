@param dev.juez.checker.Report.Entry entry
@param dev.juez.classroom.page.PageText text
@if(!entry.brokenRules().isEmpty())
  <div class="mistake">
    <h3>${text.of("broken-rules")}</h3>
    @for(var rule : entry.brokenRules())
      <p>${rule.required() ? text.heading(rule.message()) : text.of(rule.message())}</p>
      @for(var source : entry.sources())
        @if(source.name().equals(rule.file()) && rule.line() != null)
          <ol class="excerpt"><li value="${rule.line()}" class="wrong-line"><code>${source.content().text().lines().skip(Math.max(0, rule.line() - 1)).findFirst().orElse("")}</code></li></ol>
        @endif
      @endfor
    @endfor
  </div>
@endif
