@import dev.juez.classroom.page.*
@param MistakeView mistake
@param PageText text
!{var diagnosis = mistake.diagnosis();}
<h3>${text.heading(diagnosis.message())} <small>${text.of("mistake-place", diagnosis.file(), mistake.place())}</small></h3>
<p>${text.of(diagnosis.advice())}</p>
@if(diagnosis.suspected())
  <p class="muted">${text.of("mistake-suspected")}</p>
@endif
@if(!mistake.excerpt().isEmpty())
  <ol class="excerpt">
    @for(var line : mistake.excerpt())
      <li value="${line.number()}" class="${line.number() == diagnosis.line() ? "wrong-line" : null}"><code>${line.code()}</code></li>
    @endfor
  </ol>
@endif
