package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.PairCondition;
import dev.juez.generator.feasibility.FeasibilityCheck;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Picks one variable's value in the current row: the queued or preferred value, or the nearest acceptable one. */
final class ValuePicker {
    private static final int NEAR = 12;
    private static final int FAR = 1500;
    private static final int PAIR_TRIES = 4;

    private final BuildState state;
    private final InputValues values;

    /** How values are picked in one attempt at a row. Later attempts use the slower or more random modes. */
    enum Mode {
        /** Follows the preferences, without checking that the rest of the row stays feasible. */
        PREFERRED,
        /** Follows the preferences, and checks that the rest of the row stays feasible. */
        PREFERRED_WITH_LOOKAHEAD,
        /** Picks at random, because the preferences did not fit. */
        RANDOM,
        /** Picks at random, and checks that the rest of the row stays feasible. */
        RANDOM_WITH_LOOKAHEAD;

        boolean looksAhead() {
            return this == PREFERRED_WITH_LOOKAHEAD || this == RANDOM_WITH_LOOKAHEAD;
        }

        boolean isRandom() {
            return this == RANDOM || this == RANDOM_WITH_LOOKAHEAD;
        }
    }

    ValuePicker(BuildState state) {
        this.state = state;
        values = state.values;
    }

    /**
     * Sets the variable and returns true, or false if no value was found. The value must also pass {@code extraCheck}.
     */
    boolean pick(ConstrainedField constrained, boolean fitsLong, Mode mode, BooleanSupplier extraCheck) {
        var variable = constrained.variable();
        var queue = mode.isRandom() ? null : state.queues[variable.id()];
        if (queue != null && !queue.hasNext()) {
            queue = null;
        }
        if (queue != null && fitsLong) {
            long low = Math.max(queue.low, constrained.lowAsLong(values));
            long high = Math.min(queue.high, constrained.highAsLong(values));
            if (low <= high) {
                values.set(variable, queue.next(low, high));
                return isAcceptable(constrained, mode, extraCheck)
                        || search(
                                constrained,
                                IntegerRange.of(low, high),
                                values.units(variable),
                                mode,
                                extraCheck,
                                false);
            }
        }
        var range = constrained.range(values).intersect(state.feasibility.allowedRange(variable));
        if (range.isEmpty()) {
            return state.fail(constrained.field().source());
        }
        var target = queue != null
                ? BigInteger.valueOf(
                        queue.next(range.low().longValue(), range.high().longValue()))
                : initialValue(variable, range, mode);
        values.set(variable, target);
        return isAcceptable(constrained, mode, extraCheck)
                || search(constrained, range, target, mode, extraCheck, queue == null);
    }

    private BigInteger initialValue(Variable variable, IntegerRange range, Mode mode) {
        if (!mode.isRandom()) {
            return state.preferredValue(variable, range, true);
        }
        // Sizes stay near their minimum, so that a retry does not turn a small input into a large one.
        return state.layout.isSize(variable)
                ? range.clamp(range.low()
                        .add(BigInteger.valueOf(
                                state.random.logUniform(0, Math.min(4 * state.typicalLength + 8, 1000)))))
                : state.random.between(range.low(), range.high());
    }

    private boolean isAcceptable(ConstrainedField constrained, Mode mode, BooleanSupplier extraCheck) {
        return state.allHold(constrained.checks())
                && extraCheck.getAsBoolean()
                && (!mode.looksAhead()
                        || isFeasible(constrained, IntegerRange.of(values.units(constrained.variable()))));
    }

    private boolean isFeasible(ConstrainedField constrained, IntegerRange range) {
        return state.feasibility.allowsHere(values, constrained.variable(), range)
                || state.fail(state.feasibility.obstacle());
    }

    private boolean search(
            ConstrainedField constrained,
            IntegerRange range,
            BigInteger first,
            Mode mode,
            BooleanSupplier extraCheck,
            boolean preferred) {
        var variable = constrained.variable();
        Predicate<BigInteger> accepts = units -> {
            values.addEffort(4);
            values.set(variable, units);
            return isAcceptable(constrained, mode, extraCheck);
        };
        if (constrained.checks().stream().anyMatch(check -> check.predicate() instanceof PairCondition)) {
            // Each try reads every earlier row, so a new row is cheaper than a scan.
            return IntStream.range(0, PAIR_TRIES)
                    .anyMatch(i -> accepts.test(state.random.between(range.low(), range.high())));
        }
        if (DirectValues.tryFor(constrained, first, range, state, accepts)) {
            return true;
        }
        state.checkEffort();
        // Only the blind search below is charged, so that inputs that are built directly can reach their full size.
        Predicate<BigInteger> works = units -> {
            long before = values.effort();
            boolean accepted = accepts.test(units);
            values.addSearchEffort(values.effort() - before);
            return accepted;
        };
        if (!mode.looksAhead()
                && ((constrained.checks().isEmpty() && tryRandomNearby(variable, first, range, works))
                        || tryNeighbours(first, range, 1, NEAR, works)
                        || tryDistantValues(constrained, first, range, works))) {
            return true;
        }
        // If earlier rows have taken all nearby values, restarting the row is far cheaper than a long scan.
        if (mode == Mode.PREFERRED && constrained.checks().isEmpty() && values.rows(variable.level()) > FAR) {
            return false;
        }
        var feasible = FeasibilityCheck.trimInfeasibleEnds(range, part -> isFeasible(constrained, part));
        if (feasible.isEmpty()) {
            return false;
        }
        var target =
                preferred && !feasible.contains(first) ? initialValue(variable, feasible, mode) : feasible.clamp(first);
        return tryNeighbours(target, feasible, 0, NEAR, works)
                || tryDistantValues(constrained, target, feasible, works)
                || tryNeighbours(target, feasible, NEAR + 1, FAR, works);
    }

    /** With n distinct values taken, a random value within 2n of the target is more likely free than not. */
    private boolean tryRandomNearby(
            Variable variable, BigInteger target, IntegerRange range, Predicate<BigInteger> works) {
        for (int i = 0; i < 6; i++) {
            var reach = BigInteger.valueOf(i == 0 ? 1 : 2L * values.rows(variable.level()));
            var near = range.intersect(new IntegerRange(target.subtract(reach), target.add(reach)));
            if (works.test(state.random.between(near.low(), near.high()))) {
                return true;
            }
        }
        return false;
    }

    /** Tries the numbers at these distances from the target, nearest first. */
    private boolean tryNeighbours(
            BigInteger target, IntegerRange range, int from, int to, Predicate<BigInteger> works) {
        int direction = state.random.chance(50) ? 1 : -1;
        for (int distance = from; distance <= to; distance++) {
            var one = target.add(BigInteger.valueOf((long) direction * distance));
            var other = target.subtract(BigInteger.valueOf((long) direction * distance));
            if (!range.contains(one) && !range.contains(other)) {
                return false;
            }
            if ((range.contains(one) && works.test(one))
                    || (distance > 0 && range.contains(other) && works.test(other))) {
                return true;
            }
            if (distance % 64 == 63) {
                state.checkEffort();
            }
        }
        return false;
    }

    /** Tries the {@link ValueHints}; then finds any acceptable value, and bisects from it towards the target. */
    private boolean tryDistantValues(
            ConstrainedField constrained, BigInteger target, IntegerRange range, Predicate<BigInteger> works) {
        if (ValueHints.suggest(constrained, target, values, state.random).stream()
                .anyMatch(hint -> range.contains(hint) && works.test(hint))) {
            return true;
        }
        for (int i = 0; i < 8; i++) {
            var anchor = switch (i) {
                case 0 -> range.clamp(0);
                case 1 -> range.high();
                case 2 -> range.low();
                default -> state.random.between(range.low(), range.high());
            };
            if (works.test(anchor)) {
                return works.test(FeasibilityCheck.firstAllowed(target, anchor, works));
            }
        }
        return false;
    }
}
