package dev.juez.checker.compare;

import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.source.function.LiteralStyle;
import dev.juez.source.function.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Requires the items of the list that a function should return, each as many times and in any order. */
record UnorderedValues(ValueComparison values) {
    Ruling compare(OutputComparison.TextSource answer, Path output) throws IOException {
        try (var in = answer.open()) {
            return ValueComparison.valueIn(in.readAllBytes()) instanceof Value.Items expected
                            && ValueComparison.valueIn(Files.readAllBytes(output)) instanceof Value.Items found
                    ? compare(sorted(expected), sorted(found))
                    : values.compare(answer, output);
        }
    }

    private Ruling compare(List<Value> expected, List<Value> found) {
        var missing = new ArrayList<Value>();
        var extra = new ArrayList<Value>();
        int next = 0;
        for (var item : expected) {
            while (next < found.size() && !values.areEqual(item, found.get(next)) && order(found.get(next), item) < 0) {
                extra.add(found.get(next++));
            }
            if (next < found.size() && values.areEqual(item, found.get(next))) {
                next++;
            } else {
                missing.add(item);
            }
        }
        extra.addAll(found.subList(next, found.size()));
        // Lists whose first numbers are within the tolerance of each other may have been sorted differently.
        for (var item : missing) {
            var partner =
                    extra.stream().filter(other -> values.areEqual(item, other)).findFirst();
            if (partner.isEmpty()) {
                return Ruling.of(Verdict.WA, Reason.mismatch("item-missing", null, shown(item), null));
            }
            extra.remove(partner.get());
        }
        return extra.isEmpty()
                ? Ruling.ACCEPTED
                : Ruling.of(Verdict.WA, Reason.mismatch("item-extra", null, null, shown(extra.get(0))));
    }

    private static String shown(Value item) {
        return LiteralStyle.NEUTRAL.write(item, ValueComparison.SHOWN);
    }

    private static List<Value> sorted(Value.Items list) {
        return list.items().stream().sorted(UnorderedValues::order).toList();
    }

    private static int order(Value one, Value other) {
        if (one instanceof Value.Numeric first && other instanceof Value.Numeric second) {
            return first.number().compareTo(second.number());
        }
        if (one instanceof Value.Items first && other instanceof Value.Items second) {
            return Arrays.compare(
                    first.items().toArray(Value[]::new), second.items().toArray(Value[]::new), UnorderedValues::order);
        }
        // The text of a record starts with its kind, so values of different kinds stay apart.
        return one.toString().compareTo(other.toString());
    }
}
