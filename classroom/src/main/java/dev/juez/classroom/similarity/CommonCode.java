package dev.juez.classroom.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The code that is not evidence of copying: the starter code, and the token windows that much of the class wrote.
 * Nearly identical programs share one vote, so that a widely copied solution does not count as common code.
 */
final class CommonCode {
    private static final int FEWEST_VOTES = 4;
    private static final double SHARE_OF_VOTES = 0.3;

    /**
     * A program is nearly identical to another if at most this share of it, and at most {@code NEW_TOKENS} tokens, are
     * new.
     */
    private static final double NEW_PART = 0.2;

    private static final int NEW_TOKENS = 60;

    private final Set<Long> starter;
    private final Set<Long> common;

    /** @param voters one program of each student */
    CommonCode(TokenWindows starterCode, List<TokenWindows> voters) {
        starter = starterCode.windows().boxed().collect(Collectors.toSet());
        var distinct = distinct(voters);
        double needed = Math.max(FEWEST_VOTES, SHARE_OF_VOTES * distinct.size());
        common = distinct.stream()
                .flatMap(tokenWindows -> tokenWindows.windows().boxed())
                .collect(Collectors.groupingBy(hash -> hash, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(votes -> votes.getValue() >= needed)
                .map(votes -> votes.getKey())
                .collect(Collectors.toSet());
    }

    private List<TokenWindows> distinct(List<TokenWindows> voters) {
        var index = new WindowIndex(voters);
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

    private BitSet beyondStarter(TokenWindows tokenWindows) {
        var tokens = tokenWindows.tokensIn(hash -> true);
        tokens.andNot(tokenWindows.tokensIn(starter::contains));
        return tokens;
    }

    /** The program's original tokens: those that are neither starter code nor common code. */
    BitSet ownTokens(TokenWindows tokenWindows) {
        var tokens = beyondStarter(tokenWindows);
        tokens.andNot(tokenWindows.tokensIn(common::contains));
        return tokens;
    }
}
