package dev.juez.generator.selection;

import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.edgecase.InputScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The share of a test set that is due to the cases of one input space and one scale. */
public record CaseQuota(InputSpace space, InputScale scale, double share) {
    /**
     * Divides a set among spaces and scales. The space with no condition gets over half, as it catches most wrong
     * programs.
     */
    public static List<CaseQuota> distribute(List<InputSpace> spaces) {
        long restricted =
                spaces.stream().filter(space -> !space.condition().isEmpty()).count();
        double theirs = restricted == spaces.size() ? 1 : Math.min(0.45, 0.12 + 0.08 * (double) restricted);
        var quotas = new ArrayList<CaseQuota>();
        for (var space : spaces) {
            double share =
                    restricted == 0 ? 1 : space.condition().isEmpty() ? 1 - theirs : theirs / (double) restricted;
            Arrays.stream(InputScale.values())
                    .forEach(scale -> quotas.add(new CaseQuota(
                            space, scale, share * scale.share(space.edgeCases().roles()) / 100)));
        }
        return quotas;
    }

    boolean includes(Candidate candidate) {
        return candidate.wasMadeFor(space) && candidate.scale() == scale;
    }
}
