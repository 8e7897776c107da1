package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.feasibility.FeasibilityCheck;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Fixes the high-priority variables before any row is built, so that the other variables adapt to them. */
final class PriorityVariables {
    private static final int NEAR = 40;

    private PriorityVariables() {}

    static void fix(BuildState state, LoopSchedule root) {
        var chosen = state.preferences.priority.stream()
                .filter(variable -> root.constrainedField(variable).ignoresColumns())
                .toList();
        if (state.preferences.balanced) {
            raiseTogether(
                    state.feasibility,
                    chosen.stream()
                            .filter(variable ->
                                    state.layout.isSize(variable) && state.preferences.prefersGreatest(variable))
                            .filter(variable -> !countsTests(state, variable, chosen))
                            .toList());
        }
        for (var variable : chosen) {
            var feasibility = state.feasibility;
            var range = FeasibilityCheck.trimInfeasibleEnds(
                    feasibility.allowedRange(variable), part -> feasibility.allowsEverywhere(variable, part));
            if (range.isEmpty()) {
                continue;
            }
            var target = state.preferredValue(variable, range, false);
            IntStream.rangeClosed(0, 2 * NEAR)
                    .mapToObj(i -> target.add(BigInteger.valueOf(i % 2 == 0 ? i / 2 : -(i + 1) / 2)))
                    .filter(units ->
                            range.contains(units) && feasibility.allowsEverywhere(variable, IntegerRange.of(units)))
                    .findFirst()
                    .ifPresent(units -> {
                        feasibility.restrict(variable, IntegerRange.of(units));
                        state.typicalLength = state.layout.isSize(variable)
                                ? Math.max(state.typicalLength, units.longValue())
                                : state.typicalLength;
                    });
        }
    }

    /**
     * Whether the variable counts rows that have their own sizes. Such a count is not raised with the sizes, since one
     * huge test is more useful than hundreds of medium ones.
     */
    private static boolean countsTests(BuildState state, Variable variable, List<Variable> chosen) {
        return chosen.stream()
                .filter(other -> !other.level().isRoot() && state.layout.isWritten(other) && state.layout.isSize(other))
                .anyMatch(other ->
                        state.layout.loop(other.level()).count().variables().contains(variable));
    }

    /** Raises every size's lower bound to the greatest value that all can reach at once: a square for {@code H*W}. */
    private static void raiseTogether(FeasibilityCheck feasibility, List<Variable> sizes) {
        var before = sizes.stream().map(feasibility::allowedRange).toList();
        Consumer<BigInteger> raise = floor -> {
            for (int i = 0; i < sizes.size(); i++) {
                feasibility.restrict(
                        sizes.get(i),
                        new IntegerRange(
                                before.get(i).clamp(floor), before.get(i).high()));
            }
        };
        var top = before.stream().map(IntegerRange::high).reduce(BigInteger.ZERO, BigInteger::max);
        raise.accept(FeasibilityCheck.firstAllowed(top, BigInteger.ZERO, floor -> {
            raise.accept(floor);
            return feasibility.isPossible();
        }));
    }
}
