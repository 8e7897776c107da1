package dev.juez.generator.selection;

import dev.juez.generator.candidate.Candidate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Estimates how often a case will be written. It is copied to each of its subtasks that does not include another of
 * them.
 */
final class SubtaskCopies {
    /** For each space, the spaces that have all of its candidates. */
    private final Map<Integer, BitSet> enclosing = new HashMap<>();

    SubtaskCopies(List<Candidate> pool) {
        for (var candidate : pool) {
            candidate.spaces().stream()
                    .forEach(space -> enclosing
                            .computeIfAbsent(
                                    space, first -> (BitSet) candidate.spaces().clone())
                            .and(candidate.spaces()));
        }
    }

    int of(Candidate candidate) {
        var spaces = candidate.spaces();
        long innermost = spaces.stream()
                .filter(outer -> spaces.stream().noneMatch(inner -> encloses(outer, inner)))
                .count();
        return (int) Math.max(1, innermost);
    }

    private boolean encloses(int outer, int inner) {
        return inner != outer && enclosing.getOrDefault(inner, new BitSet()).get(outer);
    }
}
