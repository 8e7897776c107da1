@param java.util.Optional<String> effect
@param java.util.Optional<String> comment
@if(effect.isPresent())
  <p class="effect">${effect.get()}</p>
@endif
@if(comment.isPresent())
  <blockquote>${comment.get()}</blockquote>
@endif
