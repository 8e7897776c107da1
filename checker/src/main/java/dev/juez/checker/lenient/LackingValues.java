package dev.juez.checker.lenient;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The values of an answer that no printed value has been matched with yet, in any order. */
final class LackingValues {
    /** Looking through more than this for a number with other decimals would not take linear time. */
    private static final int MAX_SEARCHED = 32;

    private final Map<String, Deque<TextToken>> byKey = new LinkedHashMap<>();
    private final BiPredicate<TextToken, TextToken> isSame;

    LackingValues(List<TextToken> expected, List<TextToken> found, BiPredicate<TextToken, TextToken> isSame) {
        this.isSame = isSame;
        expected.forEach(this::add);
        found.forEach(this::remove);
    }

    /** Matches all of these printed values, or none if one has no match. */
    boolean take(List<TextToken> found) {
        var taken = new ArrayList<TextToken>();
        for (var value : found) {
            var match = remove(value);
            if (match.isEmpty()) {
                taken.forEach(this::add);
                return false;
            }
            taken.add(match.get());
        }
        return true;
    }

    private void add(TextToken expected) {
        byKey.computeIfAbsent(expected.key(), unseen -> new ArrayDeque<>(1)).add(expected);
    }

    private Optional<TextToken> remove(TextToken found) {
        var same = Optional.ofNullable(byKey.get(found.key()))
                .or(() -> byKey.values().stream()
                        .limit(MAX_SEARCHED)
                        .filter(values -> isSame.test(values.getFirst(), found))
                        .findFirst());
        var removed = same.map(Deque::removeFirst);
        removed.ifPresent(value -> byKey.computeIfPresent(value.key(), (key, rest) -> rest.isEmpty() ? null : rest));
        return removed;
    }
}
