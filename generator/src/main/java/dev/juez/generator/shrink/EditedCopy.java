package dev.juez.generator.shrink;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.enumerate.InputFiller;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A copy of an input with some rows removed and some values replaced. The copy is then made to fit the spec: values are
 * clamped to their bounds, and a loop drops or repeats its last rows to match its count.
 */
public final class EditedCopy extends InputFiller {
    private static final int NONE = -1;

    private final InputValues original;
    private final Map<NestingLevel, BitSet> dropped = new HashMap<>();
    private final Map<Variable, IntFunction<BigInteger>> replaced = new HashMap<>();

    /** For each level, the row of the original that the current row is copied from. */
    private final int[] origin;

    EditedCopy(InputLayout layout, InputValues original) {
        this(layout, original, 0);
    }

    /** A copy that may have so many more rows than the original. */
    public EditedCopy(InputLayout layout, InputValues original, int mostNewRows) {
        super(
                layout,
                mostNewRows + layout.levels().stream().mapToLong(original::rows).sum());
        this.original = original;
        values.omitFinalNewline(original.isFinalNewlineOmitted());
        origin = new int[layout.levels().size()];
    }

    /** The original's rows to leave out of a level. The caller adds to the returned set. */
    BitSet dropped(NestingLevel level) {
        return dropped.computeIfAbsent(level, unused -> new BitSet());
    }

    /** Replaces a variable's values by a function of the original's row. */
    EditedCopy with(Variable variable, IntFunction<BigInteger> units) {
        replaced.put(variable, units);
        return this;
    }

    /** Replaces a variable's value in one row of the original. */
    public EditedCopy with(Variable variable, int row, BigInteger units) {
        var others = replaced.getOrDefault(variable, each -> original.units(variable, each));
        return with(variable, each -> each == row ? units : others.apply(each));
    }

    @Override
    public void beginRow(Loop loop, int number) {
        var level = loop.level();
        int parent = origin[level.parent().id()];
        if (parent == NONE || (number > 0 && origin[level.id()] == NONE)) {
            origin[level.id()] = NONE;
            return;
        }
        int from = number == 0 ? original.firstRow(level, level.parent(), parent) : origin[level.id()] + 1;
        int next = dropped(level).nextClearBit(from);
        if (next < original.firstRow(level, level.parent(), parent + 1)) {
            origin[level.id()] = next;
        } else if (number == 0) {
            origin[level.id()] = NONE;
        }
    }

    @Override
    public BigInteger value(Field field, IntegerRange range) {
        var variable = field.variable();
        int row = origin[variable.level().id()];
        var replacement = replaced.get(variable);
        return range.clamp(
                row == NONE
                        ? BigInteger.ZERO
                        : replacement == null ? original.units(variable, row) : replacement.apply(row));
    }

    /** Recomputes a scalar that a constraint ties to other values, such as {@code S} in {@code sum(a) == S}. */
    @Override
    public boolean tryRepair(Constraint constraint) {
        for (var side : constraint.predicate() instanceof RelationalExpression comparison
                ? comparison.bothWays()
                : List.<RelationalExpression>of()) {
            if (side.left() instanceof VariableReference reference
                    && reference.variable().alphabet() == null
                    && reference.variable().level() == constraint.context()
                    && side.right() instanceof Term other) {
                var before = values.units(reference.variable());
                var near = reference.variable().unitsOf(other.evaluate(values), RoundingMode.FLOOR);
                for (int step : new int[] {0, -1, 1}) {
                    values.set(reference.variable(), near.add(BigInteger.valueOf(step)));
                    if (side.holds(values)) {
                        return true;
                    }
                }
                values.set(reference.variable(), before);
            }
        }
        return false;
    }
}
