@import dev.juez.classroom.page.*
@param Mishap mishap
@param Words w
@param boolean open
<details class="case" open="${open}">
  <summary>@template.part.verdict(mishap.verdict(), w)<span class="name">${mishap.title()}</span><span class="why">${mishap.message()}</span></summary>
  <div class="panes">
    @for(var pane : mishap.panes())
      <figure class="pane ${pane.kind()}">
        <figcaption>${pane.title()} <small>${pane.note()}</small></figcaption>
        <pre tabindex="0"><code>${pane.before()}@if(!pane.marked().isEmpty())<mark>${pane.marked()}</mark>@endif${pane.after()}</code></pre>
      </figure>
    @endfor
  </div>
</details>
