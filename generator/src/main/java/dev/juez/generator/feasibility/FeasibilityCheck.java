package dev.juez.generator.feasibility;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether a partly built input can still be completed. It uses interval arithmetic: false means infeasible, and
 * true means possibly feasible. Not thread-safe.
 */
public final class FeasibilityCheck implements VariableRanges {
    private static final int MAX_HALVINGS = 130;

    private final ConstraintSystem system;
    private final InputLayout layout;
    private final IntegerRange[] allowedRange;
    private final Interval[] ranges;
    private NestingLevel inside;
    private SpecExcerpt obstacle;

    FeasibilityCheck(ConstraintSystem system, IntegerRange[] limits) {
        this.system = system;
        layout = system.layout();
        allowedRange = limits.clone();
        ranges = new Interval[limits.length];
        inside = layout.root().level();
        obstacle = layout.root().source();
    }

    /** Restricts a variable to a range in every row, for all later checks. */
    public void restrict(Variable variable, IntegerRange range) {
        allowedRange[variable.id()] = range;
    }

    public IntegerRange allowedRange(Variable variable) {
        return allowedRange[variable.id()];
    }

    /** The line of the spec that caused the last infeasible result. */
    public SpecExcerpt obstacle() {
        return obstacle;
    }

    /** Whether any whole input may be feasible. Afterwards {@link #range} gives the ranges for such an input. */
    public boolean isPossible() {
        var root = layout.root().level();
        return propagate(null, root, root, 0, null, IntegerRange.of(0, 0));
    }

    /** The part of its allowed range that a variable can reach in some row. */
    IntegerRange reachableRange(Variable variable) {
        var level = variable.level();
        return trimInfeasibleEnds(allowedRange(variable), range -> propagate(null, level, level, 0, variable, range));
    }

    /**
     * Whether an input may be feasible in which the variable has at least one row, and is within the range in every
     * row.
     */
    public boolean allowsEverywhere(Variable variable, IntegerRange range) {
        return propagate(null, layout.root().level(), variable.level(), 0, variable, range);
    }

    /** Whether the current row may be completed if this variable, the next to be picked, is within the range. */
    public boolean allowsHere(InputValues values, Variable variable, IntegerRange range) {
        return propagate(values, variable.level(), variable.level(), variable.id(), variable, range);
    }

    /** Like {@link #allowsHere}, for some row of a loop that has not started yet. */
    public boolean allowsInside(InputValues values, NestingLevel loop, Variable variable, IntegerRange range) {
        return propagate(values, loop, variable.level(), -1, variable, range);
    }

    /** Computes the ranges for the rows of a loop that is about to start. */
    public void enter(InputValues values, NestingLevel loop) {
        propagate(values, loop, loop, -1, null, IntegerRange.of(0, 0));
    }

    /** Removes from both ends of a range the values that are certainly infeasible. The result may be empty. */
    public static IntegerRange trimInfeasibleEnds(IntegerRange range, Predicate<IntegerRange> allows) {
        if (range.isEmpty() || !allows.test(range)) {
            return IntegerRange.of(1, 0);
        }
        var low = firstAllowed(range.low(), range.high(), end -> allows.test(new IntegerRange(range.low(), end)));
        return new IntegerRange(
                low, firstAllowed(range.high(), low, end -> allows.test(new IntegerRange(end, range.high()))));
    }

    /** Bisects for the number nearest to {@code start} that passes a test. {@code goal} must pass the test. */
    public static BigInteger firstAllowed(BigInteger start, BigInteger goal, Predicate<BigInteger> test) {
        if (test.test(start)) {
            return start;
        }
        var refused = start;
        var allowed = goal;
        var neighbour = start.add(BigInteger.valueOf(goal.compareTo(start)));
        if (test.test(neighbour)) {
            return neighbour;
        }
        for (int i = 0; i < MAX_HALVINGS && refused.subtract(allowed).abs().bitLength() > 1; i++) {
            var middle = middle(refused, allowed);
            if (test.test(middle)) {
                allowed = middle;
            } else {
                refused = middle;
            }
        }
        return allowed;
    }

    /**
     * The midpoint. For huge numbers of very different lengths it halves the length, as halving the value is too slow.
     */
    private static BigInteger middle(BigInteger a, BigInteger b) {
        int one = a.signum() * a.abs().bitLength();
        int other = b.signum() * b.abs().bitLength();
        if (Math.max(a.bitLength(), b.bitLength()) <= Long.SIZE || Math.abs(one - other) < 4) {
            return a.add(b).shiftRight(1);
        }
        int length = (one + other) / 2;
        return BigInteger.valueOf(Integer.signum(length)).shiftLeft(Math.max(0, Math.abs(length) - 1));
    }

    /**
     * Computes every variable's range, then checks the constraints of {@code scope} and of the levels nested in it.
     *
     * @param assumed a level that is assumed to have at least one row
     * @param next the id of the first undecided variable in the scope's current row, or -1 if that row has not begun
     */
    private boolean propagate(
            @Nullable InputValues values,
            NestingLevel scope,
            NestingLevel assumed,
            int next,
            @Nullable Variable focus,
            IntegerRange focused) {
        inside = assumed;
        if (values != null) {
            values.addEffort(20L * (ranges.length + system.constraints().size()));
        }
        boolean possible = true;
        for (var field : system.fields()) {
            var variable = field.variable();
            var range = values != null && isDecided(variable, scope, next)
                    ? IntegerRange.of(values.units(variable))
                    : withinBounds(field, variable.equals(focus) ? focused : allowedRange(variable));
            if (range.isEmpty() && possible && hasRows(variable.level(), scope)) {
                obstacle = field.source();
                possible = false;
            }
            ranges[variable.id()] = valuesOf(variable, range.isEmpty() ? allowedRange(variable) : range);
        }
        return possible && countsArePossible(scope) && constraintsArePossible(scope);
    }

    private boolean isDecided(Variable variable, NestingLevel scope, int next) {
        if (!variable.level().encloses(scope) || (variable.level() == scope && next < 0)) {
            return false;
        }
        return variable.id() >= layout.fields().size()
                || variable.id() < (next < 0 ? layout.firstVariable(scope) : next);
    }

    private IntegerRange withinBounds(Field field, IntegerRange range) {
        var low = field.low().range(this);
        var high = field.high().range(this);
        return low.isKnown() && high.isKnown()
                ? range.intersect(unitsWithin(field.variable(), new Interval(low.low(), high.high())))
                : range;
    }

    private boolean countsArePossible(NestingLevel scope) {
        for (var loop : layout.loops()) {
            var level = loop.level();
            if (!level.isRoot()
                    && (level.encloses(inside) || hasRows(level.parent(), scope))
                    && loop.count().range(this).high().signum() < (level.encloses(inside) ? 1 : 0)) {
                obstacle = loop.source();
                return false;
            }
        }
        return true;
    }

    private boolean constraintsArePossible(NestingLevel scope) {
        for (var constraint : system.constraints()) {
            if (hasRows(constraint.context(), scope) && constraint.predicate().truth(this) == RangeTruth.NO) {
                obstacle = constraint.source();
                return false;
            }
        }
        return true;
    }

    /** Whether a level certainly has a row in each row of the scope. */
    private boolean hasRows(NestingLevel level, NestingLevel scope) {
        return level == scope
                || (scope.encloses(level) && rows(level).low().signum() > 0 && hasRows(level.parent(), scope));
    }

    @Override
    public Interval range(Variable variable) {
        return ranges[variable.id()];
    }

    @Override
    public Interval rangeInAnyRow(Variable variable) {
        return valuesOf(variable, allowedRange(variable));
    }

    @Override
    public Interval rows(NestingLevel level) {
        var count = layout.loop(level).count().range(this);
        var least = level.encloses(inside) ? BigDecimal.ONE : BigDecimal.ZERO;
        return new Interval(count.low().max(least), count.high().max(least));
    }

    /** Converts an interval of values to the range of units that lie within it. */
    public static IntegerRange unitsWithin(Variable variable, Interval range) {
        return new IntegerRange(
                variable.unitsOf(range.low(), RoundingMode.CEILING),
                variable.unitsOf(range.high(), RoundingMode.FLOOR));
    }

    private static Interval valuesOf(Variable variable, IntegerRange range) {
        var alphabet = variable.alphabet();
        if (alphabet == null) {
            return new Interval(variable.valueOf(range.low()), variable.valueOf(range.high()));
        }
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int position = range.low().intValue(); position <= range.high().intValue(); position++) {
            least = Math.min(least, alphabet.code(position));
            most = Math.max(most, alphabet.code(position));
        }
        return Interval.of(least, most);
    }
}
