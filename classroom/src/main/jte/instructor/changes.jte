@param dev.juez.classroom.page.ClassPage page
@param java.util.List<dev.juez.classroom.Changes.Change> changes
!{var w = page.words();}
<section id="changes">
  <h2>${w.of("changes")} <small>${w.of("since")}</small></h2>
  @if(changes.isEmpty())
    <p class="card calm">${w.of("no-changes")}</p>
  @else
    <details class="card" open="${changes.size() <= 12}">
      <summary><h3>${w.of("changed", changes.size())}</h3></summary>
      <ul class="lines changes">
        @for(var change : changes)
          <li>
            <span><b><bdi>${page.nameOf(change.student())}</bdi></b> <span class="muted">· ${page.problemOf(change)}</span></span>
            <span class="move">${w.points(change.before().orElse(null))} → <b>${w.points(change.after().orElse(null))}</b></span>
            <span class="muted">${String.join("; ", change.reasons().stream().map(w::of).toList())}</span>
          </li>
        @endfor
      </ul>
    </details>
  @endif
</section>
