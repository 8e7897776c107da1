@import dev.juez.classroom.page.*
@param ClassPage page
@param dev.juez.checker.Similarity similarity
!{var text = page.text(); var pairs = similarity.pairs(); var groups = SimilarGroup.of(pairs);}
<section id="similarity">
  <h2>${text.of("similarity")} <small>${text.of(groups.size() == pairs.size() ? "compared" : "compared-groups", similarity.compared(), groups.size())}</small></h2>
  <p class="caution">${text.of("evidence")}</p>
  <div class="card rows">
    <div class="pairs">
      @for(var group : groups)
        @if(group.pairs().size() == 1)
          @template.instructor.similarPair(page, pairs, group.pairs().get(0))
        @else
          <details class="similar-group">
            <summary class="pair">
              <span><b>${group.shares(pairs)}</b></span>
              <span>@for(int i = 0; i < group.programs().size(); i++)${i == 0 ? "" : " · "}<bdi>${page.nameOf(page.entry(group.programs().get(i)))}</bdi>@endfor</span>
              <span class="muted">${page.problemOf(page.entry(group.programs().get(0)))} · ${text.of("group-size", group.programs().size())}</span>
            </summary>
            @for(int index : group.pairs())
              @template.instructor.similarPair(page, pairs, index)
            @endfor
          </details>
        @endif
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
