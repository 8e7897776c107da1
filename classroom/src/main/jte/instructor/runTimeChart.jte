@import dev.juez.classroom.page.*
@param ClassPage page
@param RunTimeChart times
!{var text = page.text(); var languages = times.byLanguage(); var slowest = times.slowestInTime();}
<div class="card times">
  <h3>${text.of("times")}</h3>
  @if(languages.isEmpty())
    <p class="muted">${text.of("no-times")}</p>
  @else
    <div class="lanes">
      @for(var lane : languages.entrySet())
        !{var dots = lane.getValue().stream().filter(dot -> !dot.over()).toList(); int over = lane.getValue().size() - dots.size();}
        <span>${lane.getKey()}</span>
        <svg height="30" role="img" aria-label="${dots.isEmpty() ? "" : text.of("lane", dots.size(), dots.get(0).ms(), dots.get(dots.size() - 1).ms())}">
          <rect x="80%" width="20%" height="30"></rect>
          <line x1="0" x2="100%" y1="15" y2="15"></line>
          <line class="limit" x1="100%" x2="100%" y1="0" y2="30"></line>
          @for(int i = 0; i < dots.size(); i++)
            <circle data-entry="${page.indexOf(dots.get(i).entry())}" cx="${SvgLength.percent(dots.get(i).ms(), times.limitMs())}" cy="${15 + (i * 2 + 2) % 5 * 4 - 8}" r="4"><title>${page.nameOf(dots.get(i).entry())}: ${dots.get(i).ms()} ms</title></circle>
          @endfor
        </svg>
        <span class="over">${over == 0 ? "" : over + " TLE"}</span>
      @endfor
      <span></span><span class="axis"><span>0</span><span>${text.of("limit", times.limitMs())}</span></span>
    </div>
    <p class="muted">${text.of("times-key")}
      @if(slowest.isPresent())
        ${text.of("slowest", slowest.get().ms())} @template.instructor.submissionLink(page, slowest.get().entry())
      @endif
    </p>
  @endif
</div>
