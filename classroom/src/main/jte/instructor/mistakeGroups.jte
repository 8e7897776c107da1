@import dev.juez.classroom.page.*
@param ClassPage page
@param java.util.List<MistakeGroup> groups
!{var text = page.text();}
@if(!groups.isEmpty())
  <div class="card mistakes">
    <h3>${text.of("mistakes")}</h3>
    <ul>
      @for(var group : groups)
        <li>
          <span><span class="count">${group.entries().size()}</span> <b>${group.title()}</b></span>
          <p class="people">
            @for(var entry : group.entries())
              <span>@template.instructor.submissionLink(page, entry)@if(entry.diagnosis() != null) <small>${text.of(entry.diagnosis().suspected() ? "mistake-line-suspected" : "mistake-line", entry.diagnosis().lineIn(entry.sources()))}</small>@endif</span>
            @endfor
          </p>
        </li>
      @endfor
    </ul>
  </div>
@endif
