@import dev.juez.classroom.Notice
@param dev.juez.classroom.page.ClassPage page
!{var text = page.text(); var groups = page.notices();}
<section id="notices">
  <h2>${text.of("attention")}</h2>
  @if(groups.isEmpty())
    <p class="card calm">${text.of("all-well")}</p>
  @else
    <div class="card rows">
      @for(var group : groups.entrySet())
        !{boolean grave = group.getKey().compareTo(Notice.Kind.NOT_IN_ROSTER) < 0;}
        <details class="notice ${grave ? "grave" : "mild"}" open="${group.getKey().compareTo(Notice.Kind.UNDECIDED_WORDING) <= 0 || group.getValue().size() <= (grave ? 6 : 2)}">
          <summary><span class="count">${group.getValue().size()}</span>${text.of(group.getKey().heading())}</summary>
          <ul>
            @for(var notice : group.getValue())
              <li>
                @if(notice.entry().isPresent())
                  @template.instructor.submissionLink(page, notice.entry().get())
                @elseif(notice.student().isPresent())
                  <b><bdi>${page.nameOf(notice.student().get())}</bdi></b>
                @endif
                <span class="muted">${text.of(notice.message())}</span>
              </li>
            @endfor
          </ul>
        </details>
      @endfor
    </div>
  @endif
</section>
