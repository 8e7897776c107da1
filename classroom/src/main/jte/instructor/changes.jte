@param dev.juez.classroom.page.ClassPage page
@param java.util.List<dev.juez.classroom.Changes.Change> changes
!{var text = page.text();}
<section id="changes">
  <h2>${text.of("changes")} <small>${text.of("since")}</small></h2>
  @if(changes.isEmpty())
    <p class="card calm">${text.of("no-changes")}</p>
  @else
    <details class="card" open="${changes.size() <= 12}">
      <summary><h3>${text.of("changed", changes.size())}</h3></summary>
      <ul class="lines changes">
        @for(var change : changes)
          <li>
            <span><b><bdi>${page.nameOf(change.student())}</bdi></b> <span class="muted">· ${page.problemOf(change)}</span></span>
            <span class="move">${text.points(change.before().orElse(null))} → <b>${text.points(change.after().orElse(null))}</b></span>
            <span class="muted">${String.join("; ", change.reasons().stream().map(text::of).toList())}</span>
          </li>
        @endfor
      </ul>
    </details>
  @endif
</section>
