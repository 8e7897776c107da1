package dev.juez.generator.candidate;

import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import java.util.Comparator;
import java.util.List;

/**
 * An endless sequence of requests for stress tests: each edge case once, then random inputs of growing scale mixed with
 * further variations of the edge cases.
 */
public final class RequestSequence {
    /** How many requests pass before the random inputs start to include the next scale. */
    private static final int GROWTH = 150;

    private final InputSpace space;
    private final List<InputScale> scales;
    private final List<EdgeCase> edgeCases;

    /** The edge cases are ordered by these scales and, within a scale, by decreasing weight. */
    public RequestSequence(InputSpace space, List<InputScale> scales) {
        this.space = space;
        this.scales = scales;
        edgeCases = scales.stream()
                .flatMap(scale -> space.edgeCases().atScale(scale).stream()
                        .sorted(Comparator.comparingDouble(edgeCase -> -edgeCase.weight())))
                .toList();
    }

    /** The request with this number, counted from 0. */
    public InputRequest get(int number) {
        int later = number - edgeCases.size();
        if (later < 0) {
            return InputRequest.of(space, edgeCases.get(number), 1);
        }
        if (later % 3 == 2) {
            return InputRequest.of(space, edgeCases.get(later / 3 % edgeCases.size()), 2 + later);
        }
        var scale = scales.get(later / 3 % Math.min(scales.size(), 1 + later / GROWTH));
        return InputRequest.of(space, EdgeCase.random(scale), 2 + later);
    }
}
