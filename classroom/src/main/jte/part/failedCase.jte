@import dev.juez.classroom.page.*
@param FailedCaseView failedCase
@param PageText text
@param boolean open
<details class="case" open="${open}">
  <summary>@template.part.verdictBadge(failedCase.verdict(), text)<span class="name">${failedCase.title()}</span><span class="why">${failedCase.message()}</span></summary>
  <div class="panes">
    @for(var pane : failedCase.panes())
      <figure class="pane ${pane.kind()}">
        <figcaption>${pane.title()} <small>${pane.note()}</small></figcaption>
        <pre tabindex="0"><code>@for(var piece : pane.pieces())@if(piece.style() == TextPane.Style.DIFFERENCE)<mark>${piece.text()}</mark>@elseif(piece.style() == TextPane.Style.TAKEN)<u>${piece.text()}</u>@else${piece.text()}@endif@endfor</code></pre>
      </figure>
    @endfor
  </div>
</details>
