package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The words and symbols that a program prints as labels, in a problem whose results are words and symbols too. */
final class TextLabels {
    private final Set<String> labels = new HashSet<>();
    private final Map<List<String>, Integer> casesWithPair = new HashMap<>();
    private final int cases;

    /**
     * What was printed on one case.
     *
     * @param data the keys of the words and symbols that the case itself gives a reason to print
     */
    record Printed(List<TextToken> tokens, Set<String> data) {}

    /** A label is printed on most of the cases that give no reason to print it. */
    TextLabels(List<Printed> texts) {
        cases = texts.size();
        var printedWithoutReason = new HashMap<String, Integer>();
        var withReason = new HashMap<String, Integer>();
        for (var each : texts) {
            each.data().forEach(key -> withReason.merge(key, 1, Integer::sum));
            each.tokens().stream()
                    .filter(token -> !token.isNumber())
                    .map(TextToken::key)
                    .distinct()
                    .filter(key -> !each.data().contains(key))
                    .forEach(key -> printedWithoutReason.merge(key, 1, Integer::sum));
            var tokens = each.tokens();
            var pairs = new HashSet<List<String>>();
            for (int i = 0; i <= tokens.size(); i++) {
                pairs.add(pairBefore(tokens, i));
            }
            pairs.forEach(pair -> casesWithPair.merge(pair, 1, Integer::sum));
        }
        printedWithoutReason.forEach((key, count) -> {
            if (2 * count > cases - withReason.getOrDefault(key, 0)) {
                labels.add(key);
            }
        });
    }

    static List<String> pairBefore(List<TextToken> tokens, int index) {
        var pair = new ArrayList<String>();
        for (int i = index - 1; i <= index; i++) {
            pair.add(i < 0 || i >= tokens.size() ? "" : tokens.get(i).key());
        }
        return pair;
    }

    /**
     * Which tokens of a text are labels. Where a label is also one of the results, only the occurrences that have their
     * usual neighbour are labels.
     */
    Predicate<TextToken> in(List<TextToken> tokens, Set<String> results) {
        var starts = new HashSet<Integer>();
        for (int i = 0; i < tokens.size(); i++) {
            var token = tokens.get(i);
            if (!token.isNumber()
                    && labels.contains(token.key())
                    && (!results.contains(token.key())
                            || isUsual(pairBefore(tokens, i))
                            || isUsual(pairBefore(tokens, i + 1)))) {
                starts.add(token.start());
            }
        }
        return token -> starts.contains(token.start());
    }

    private boolean isUsual(List<String> pair) {
        return 2 * casesWithPair.getOrDefault(pair, 0) > cases;
    }
}
