package dev.juez.classroom.similar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is nobody's own: the starter code, and the windows that much of the class wrote. Programs that are nearly the
 * same have one vote between them, so that copying does not become common by being widespread.
 */
final class Commonplace {
    private static final int FEWEST_VOTES = 4;
    private static final double SHARE_OF_VOTES = 0.3;

    /** A program is nearly another if no more than this part of it, and no more than so many tokens, are new. */
    private static final double NEW_PART = 0.2;

    private static final int NEW_TOKENS = 60;

    private final Set<Long> starter;
    private final Set<Long> common;

    /** @param voters one program of each student */
    Commonplace(Shape starterCode, List<Shape> voters) {
        starter = starterCode.windows().boxed().collect(Collectors.toSet());
        var distinct = distinct(voters);
        double needed = Math.max(FEWEST_VOTES, SHARE_OF_VOTES * distinct.size());
        common = distinct.stream()
                .flatMap(shape -> shape.windows().boxed())
                .collect(Collectors.groupingBy(hash -> hash, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(votes -> votes.getValue() >= needed)
                .map(votes -> votes.getKey())
                .collect(Collectors.toSet());
    }

    private List<Shape> distinct(List<Shape> voters) {
        var index = new Index(voters);
        var chosen = new ArrayList<Integer>();
        for (int at = 0; at < voters.size(); at++) {
            var written = beyondStarter(voters.get(at));
            var overlap = index.overlap(voters.get(at), written);
            double alike = written.cardinality() - Math.min(NEW_TOKENS, NEW_PART * written.cardinality());
            if (chosen.stream().noneMatch(earlier -> overlap[earlier] >= alike)) {
                chosen.add(at);
            }
        }
        return chosen.stream().map(voters::get).toList();
    }

    private BitSet beyondStarter(Shape shape) {
        var tokens = shape.within(hash -> true);
        tokens.andNot(shape.within(starter::contains));
        return tokens;
    }

    /** The tokens that are a program's own. */
    BitSet own(Shape shape) {
        var tokens = beyondStarter(shape);
        tokens.andNot(shape.within(common::contains));
        return tokens;
    }
}
