@import dev.juez.classroom.page.*
@param ClassPage page
!{var text = page.text(); var rules = new RulesView(page.book(), text); var decisions = rules.decisions();}
<div class="card" id="rules">
  <h3>${text.of("rules")}</h3>
  <ul class="lines">
    @for(var rule : rules.inForce())
      <li>${rule}</li>
    @endfor
  </ul>
</div>
@if(!decisions.isEmpty())
  <details class="card" id="decisions" open="${decisions.size() <= 12}">
    <summary><h3>${text.of("decisions", decisions.size())}</h3></summary>
    <ul class="lines">
      @for(var decision : decisions)
        <li>
          <b><bdi>${page.nameOf(decision.standing().student())}</bdi></b> <span class="muted">· ${decision.about()}</span>
          @template.part.gradeAdjustments(decision.effect(), decision.comment())
        </li>
      @endfor
    </ul>
  </details>
@endif
