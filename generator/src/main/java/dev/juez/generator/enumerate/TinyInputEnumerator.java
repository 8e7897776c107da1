package dev.juez.generator.enumerate;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Lists every valid input with few rows, simplest first. A value's rank is its position in its range, counted outwards
 * from the value nearest to zero. Inputs are listed roughly by increasing sum of ranks.
 */
public final class TinyInputEnumerator {
    private static final int MOST_ROWS = 40;

    /** The listing gives up after this many consecutive inputs break a constraint. */
    private static final int MAX_REFUSALS = 20_000;

    private final InputLayout layout;
    private final Function<Variable, IntegerRange> limits;
    private final List<Choice> choices = new ArrayList<>();

    // The current round lists the inputs whose sum of ranks is above doneUpTo and at most budget.
    private long doneUpTo = -1;
    private long budget;

    private boolean overBudget;
    private boolean skipped;
    private boolean ended;

    private record Choice(int rank, int lastRank) {}

    /** @param limits the range of each variable, which a subtask may make narrower than the spec's */
    public TinyInputEnumerator(InputLayout layout, Function<Variable, IntegerRange> limits) {
        this.layout = layout;
        this.limits = limits;
    }

    /** The next input; empty when there are no more, or when too many attempts in a row were invalid. */
    public Optional<InputValues> next() {
        for (int tries = 0; tries < MAX_REFUSALS && !ended; tries++) {
            var replay = new ChoiceFiller();
            boolean wanted = replay.fill() && sum() > doneUpTo;
            skipped |= replay.wasTooLarge();
            advance();
            if (wanted) {
                return Optional.of(replay.values);
            }
        }
        skipped |= !ended;
        ended = true;
        return Optional.empty();
    }

    /** Whether every input that the spec allows has been returned. */
    public boolean isComplete() {
        return ended && !skipped;
    }

    private long sum() {
        return choices.stream().mapToLong(Choice::rank).sum();
    }

    /**
     * Advances the choices like an odometer. When it wraps, starts a round with a larger budget, if any input remains.
     */
    private void advance() {
        long sum = sum();
        while (!choices.isEmpty()) {
            var last = choices.remove(choices.size() - 1);
            if (last.rank < last.lastRank && sum < budget) {
                choices.add(new Choice(last.rank + 1, last.lastRank));
                return;
            }
            overBudget |= last.rank < last.lastRank;
            sum -= last.rank;
        }
        ended = !overBudget;
        overBudget = false;
        doneUpTo = budget;
        budget += 1 + budget / 8;
    }

    /** The value with a rank: 0, 1, -1, 2, -2 and so on from the value nearest to zero, skipping those out of range. */
    public static BigInteger valueAtRank(IntegerRange range, int rank) {
        var centre = range.clamp(0);
        var above = range.high().subtract(centre);
        var below = centre.subtract(range.low());
        long both = above.min(below).min(BigInteger.valueOf(rank)).longValue();
        long offset = rank <= 2 * both
                ? (rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2)
                : above.compareTo(below) * (rank - both);
        return centre.add(BigInteger.valueOf(offset));
    }

    /** Fills an input by the recorded choices, and records rank 0 for each field beyond them. */
    private final class ChoiceFiller extends InputFiller {
        private int made;

        ChoiceFiller() {
            super(layout, MOST_ROWS);
        }

        @Override
        public BigInteger value(Field field, IntegerRange declared) {
            var narrowed = declared.intersect(limits.apply(field.variable()));
            var range = narrowed.isEmpty() ? IntegerRange.of(declared.low()) : narrowed;
            if (made == choices.size()) {
                choices.add(new Choice(
                        0,
                        range.width().min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue()));
            }
            return valueAtRank(range, choices.get(made++).rank);
        }
    }
}
