package dev.juez.generator.build;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.feasibility.SumBudget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Divides each limit on a sum among the rows of one run of a loop, as the rows are built. */
final class SumAllowances {
    private final BuildState state;
    private final List<SumBudget> budgets;
    private final long[] left;
    private final long[] leastForRow;
    private final long[] mostForRow;
    private final boolean greedy;

    SumAllowances(BuildState state, List<SumBudget> budgets, NestingLevel level) {
        this.state = state;
        this.budgets = budgets;
        greedy = state.preferences.greedy;
        state.feasibility.enter(state.values, level);
        left = budgets.stream()
                .mapToLong(budget -> budget.total().evaluateLong(state.values))
                .toArray();
        leastForRow = budgets.stream()
                .mapToLong(
                        budget -> budget.spent().range(state.feasibility).low().longValue())
                .toArray();
        mostForRow = budgets.stream()
                .mapToLong(
                        budget -> budget.spent().range(state.feasibility).high().longValue())
                .toArray();
    }

    /** Whether enough is left for every remaining row to be as large as its bounds allow. */
    boolean areAmple(int rowsLeft) {
        return IntStream.range(0, left.length).allMatch(i -> left[i] / rowsLeft >= mostForRow[i]);
    }

    /** Sets the current row's allowances: an equal share of what is left, or all that the later rows can spare. */
    void grant(int rowsLeft, boolean generously) {
        for (int i = 0; i < left.length; i++) {
            long share = greedy || generously ? left[i] - (rowsLeft - 1) * leastForRow[i] : left[i] / rowsLeft;
            state.values.set(budgets.get(i).allowance(), Math.max(0, share));
        }
    }

    void charge() {
        Arrays.setAll(
                left,
                i -> left[i] - budgets.get(i).spent().evaluate(state.values).longValue());
    }
}
