@import dev.juez.classroom.page.*
@param ClassPage page
@param java.util.List<dev.juez.checker.Similarity.Pair> pairs
@param int index
!{var text = page.text(); var pair = pairs.get(index); var first = page.entry(pair.first());}
<button type="button" class="pair" data-pair="${index}">
  <span><b>${SimilarGroup.percent(pair)}%</b>@template.part.percentBar(SvgLength.percent(pair.share(), 1))</span>
  <span><bdi>${page.nameOf(first)}</bdi> · <bdi>${page.nameOf(page.entry(pair.second()))}</bdi></span>
  <span class="muted">${page.problemOf(first)} · ${text.of("tokens", pair.tokens())}</span>
</button>
