@import dev.juez.classroom.page.*
@param ClassPage page
!{var w = page.words(); var rules = new RulesView(page.book(), w); var decisions = rules.decisions();}
<div class="card" id="rules">
  <h3>${w.of("rules")}</h3>
  <ul class="lines">
    @for(var rule : rules.inForce())
      <li>${rule}</li>
    @endfor
  </ul>
</div>
@if(!decisions.isEmpty())
  <details class="card" id="decisions" open="${decisions.size() <= 12}">
    <summary><h3>${w.of("decisions", decisions.size())}</h3></summary>
    <ul class="lines">
      @for(var decision : decisions)
        <li>
          <b><bdi>${page.nameOf(decision.standing().student())}</bdi></b> <span class="muted">· ${decision.about()}</span>
          @template.part.effects(decision.effect(), decision.comment())
        </li>
      @endfor
    </ul>
  </details>
@endif
