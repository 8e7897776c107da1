package dev.juez.checker.compare;

import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralStyle;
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
            return ValueComparison.valueIn(in.readAllBytes()) instanceof FunctionValue.Items expected
                            && ValueComparison.valueIn(Files.readAllBytes(output)) instanceof FunctionValue.Items found
                    ? compare(sorted(expected), sorted(found))
                    : values.compare(answer, output);
        }
    }

    private Ruling compare(List<FunctionValue> expected, List<FunctionValue> found) {
        var missing = new ArrayList<FunctionValue>();
        var extra = new ArrayList<FunctionValue>();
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

    private static String shown(FunctionValue item) {
        return LiteralStyle.NEUTRAL.write(item, ValueComparison.MAX_SHOWN_LENGTH);
    }

    private static List<FunctionValue> sorted(FunctionValue.Items list) {
        return list.items().stream().sorted(UnorderedValues::order).toList();
    }

    private static int order(FunctionValue one, FunctionValue other) {
        if (one instanceof FunctionValue.Numeric first && other instanceof FunctionValue.Numeric second) {
            return first.number().compareTo(second.number());
        }
        if (one instanceof FunctionValue.Items first && other instanceof FunctionValue.Items second) {
            return Arrays.compare(
                    first.items().toArray(FunctionValue[]::new),
                    second.items().toArray(FunctionValue[]::new),
                    UnorderedValues::order);
        }
        // The text of a record starts with its kind, so values of different kinds stay apart.
        return one.toString().compareTo(other.toString());
    }
}
