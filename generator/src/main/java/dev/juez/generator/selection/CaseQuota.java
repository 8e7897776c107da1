package dev.juez.generator.selection;

import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.edgecase.InputScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The share of a test set that is due to the cases of one input space and one scale. */
public record CaseQuota(InputSpace space, InputScale scale, double share) {
    /**
     * Divides a set among spaces and scales. The space with no condition gets the most, as it catches most wrong
     * programs.
     */
    public static List<CaseQuota> distribute(List<InputSpace> spaces) {
        long restricted =
                spaces.stream().filter(space -> !space.condition().isEmpty()).count();
        double theirs = restricted == spaces.size() ? 1 : Math.min(0.7, 0.12 + 0.1 * (double) restricted);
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

    /** Divides the further small cases. Each subtask is a problem of its own, so all get the same. */
    static List<CaseQuota> forSmallCases(List<InputSpace> spaces) {
        return spaces.stream()
                .flatMap(space -> Stream.of(
                        new CaseQuota(space, InputScale.TINY, 0.2),
                        new CaseQuota(space, InputScale.SMALL, 0.5),
                        new CaseQuota(space, InputScale.MEDIUM, 0.2),
                        new CaseQuota(space, InputScale.LARGE, 0.05),
                        new CaseQuota(space, InputScale.MAX, 0.05)))
                .toList();
    }

    boolean includes(Candidate candidate) {
        return candidate.wasMadeFor(space) && candidate.scale() == scale;
    }
}
