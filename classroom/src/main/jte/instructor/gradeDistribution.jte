@import dev.juez.classroom.page.*
@param GradeDistribution distribution
@param PageText text
!{var bins = distribution.bins(); long most = Math.max(1, java.util.Collections.max(bins));}
<svg class="spread" height="132" role="img" aria-label="${text.of("spread-read", text.points(distribution.maximum()), bins)}">
  @for(int i = 0; i < bins.size(); i++)
    !{long height = bins.get(i) == 0 ? 0 : Math.max(2, 92 * bins.get(i) / most);}
    @if(height > 0)
      <rect x="${i * 10 + 0.75}%" y="${110 - height}" width="8.5%" height="${height}" rx="2"></rect>
      <text class="value" x="${i * 10 + 5}%" y="${105 - height}" text-anchor="middle">${bins.get(i)}</text>
    @endif
    @if(i % 2 == 0)
      <text x="${i * 10}%" y="128" text-anchor="${i == 0 ? "start" : "middle"}">${text.points(distribution.edge(i))}</text>
    @endif
  @endfor
  <text x="100%" y="128" text-anchor="end">${text.points(distribution.maximum())}</text>
  <line x1="0" x2="100%" y1="110.5" y2="110.5"></line>
</svg>
