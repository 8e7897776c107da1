@import dev.juez.classroom.page.*
@param ClassPage page
@param dev.juez.checker.Similarity similarity
!{var text = page.text(); var pairs = similarity.pairs();}
<section id="similarity">
  <h2>${text.of("similarity")} <small>${text.of("compared", similarity.compared(), pairs.size())}</small></h2>
  <p class="caution">${text.of("evidence")}</p>
  <div class="card rows">
    <div class="pairs">
      @for(int i = 0; i < pairs.size(); i++)
        !{var pair = pairs.get(i); var first = page.entry(pair.first());}
        <button type="button" class="pair" data-pair="${i}">
          <span><b>${(int) Math.floor(pair.share() * 100 + 1e-9)}%</b>@template.part.percentBar(SvgLength.percent(pair.share(), 1))</span>
          <span><bdi>${page.nameOf(first)}</bdi> · <bdi>${page.nameOf(page.entry(pair.second()))}</bdi></span>
          <span class="muted">${page.problemOf(first)} · ${text.of("tokens", pair.tokens())}</span>
        </button>
      @else
        <p class="muted">${text.of("no-pairs")}</p>
      @endfor
    </div>
    @if(!similarity.tooShort().isEmpty())
      <details class="notice mild">
        <summary><span class="count">${similarity.tooShort().size()}</span>${text.of("too-short", similarity.tooShort().size())}</summary>
        <ul class="short">
          @for(int index : similarity.tooShort())
            <li>@template.instructor.submissionLink(page, page.entry(index)) <span class="muted">${page.problemOf(page.entry(index))}</span></li>
          @endfor
        </ul>
      </details>
    @endif
  </div>
  <template id="pair">
    <header><p class="eyebrow"></p><h2 id="dialog-title" tabindex="-1"></h2></header>
    <p class="caution">${text.of("evidence")} ${text.of("runs-key")}</p>
    <div class="sides"></div>
  </template>
</section>
