package dev.juez.generator.repair;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Constraint;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Repairs that change single cells, for constraints on a count, on a minimum or maximum, or on one indexed element. */
final class CellRepair {
    private static final int TRIES = 12;

    private CellRepair() {}

    /** The value nearest to {@code limit}, in units, that has the relation to it. */
    static BigInteger nearestAllowed(Variable variable, Relation relation, BigDecimal limit) {
        var units = variable.unitsOf(limit, relation.isUpperBound() ? RoundingMode.FLOOR : RoundingMode.CEILING);
        return relation.allows(variable.valueOf(units).compareTo(limit))
                ? units
                : units.add(BigInteger.valueOf(relation.isUpperBound() ? -1 : 1));
    }

    static void repairExtreme(EditableColumn column, Variable variable, Operator which, Relation relation, Term bound) {
        var values = column.values();
        if (values.length == 0) {
            return;
        }
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = (which == Operator.MAX ? values[i] > values[best] : values[i] < values[best]) ? i : best;
        }
        var limit = bound.evaluate(column.input());
        if (!relation.allows(variable.valueOf(BigInteger.valueOf(values[best])).compareTo(limit))) {
            values[best] = IntegerRange.of(column.low(), column.high())
                    .clamp(nearestAllowed(variable, relation, limit))
                    .longValue();
        }
    }

    static void repairElement(EditableColumn column, Constraint constraint, IndexedElement element, Term bound) {
        var input = column.input();
        var variable = element.variable();
        int row = element.row(input);
        int cell = row - input.startRow(variable.level(), constraint.context());
        if (cell >= 0
                && cell < column.length()
                && changeCell(
                        column,
                        variable,
                        cell,
                        row,
                        bound,
                        () -> constraint.predicate().holds(input))) {
            column.locked().set(cell);
        }
    }

    static void repairCount(
            EditableColumn column,
            Variable variable,
            Aggregate total,
            BooleanExpression counted,
            List<BooleanExpression> guard,
            Relation relation,
            Term bound) {
        var input = column.input();
        int first = input.startRow(variable.level(), total.traversal().enclosingLevel(variable.level()));
        var meets = new BitSet();
        total.traversal().forEach(input, cell -> meets.set(cell, counted.holds(input)));
        long now = meets.cardinality();
        long wanted = wantedCount(column, now, relation, bound);
        boolean adding = wanted > now;
        long left = Math.abs(wanted - now);
        var hint = counted instanceof RelationalExpression comparison && comparison.right() instanceof Term term
                ? term
                : Constant.of(0);
        var allowed = new LogicalJunction(true, guard);
        BooleanSupplier isChangedAsWanted = () -> counted.holds(input) == adding && allowed.holds(input);
        var unchangeable = new BitSet();
        if (left > 0 && !guard.isEmpty()) {
            total.traversal().forEach(input, cell -> {
                long before = column.values()[cell];
                unchangeable.set(
                        cell,
                        meets.get(cell) != adding
                                && !changeCell(column, variable, cell, first + cell, hint, isChangedAsWanted));
                column.values()[cell] = before;
                input.set(variable, first + cell, before);
            });
        }
        var chosen = new BitSet();
        for (int cell : left == 0 ? new int[0] : cellOrder(column, unchangeable, adding && left == 1)) {
            if (left > 0 && meets.get(cell) != adding && !column.locked().get(cell)) {
                chosen.set(cell);
                left--;
            }
        }
        total.traversal().forEach(input, cell -> {
            if (chosen.get(cell)) {
                changeCell(column, variable, cell, first + cell, hint, isChangedAsWanted);
            }
            if (counted.holds(input)) {
                column.locked().set(cell);
            }
        });
    }

    /**
     * The allowed count that is nearest to the present one; or a random one, if an upper bound is met only by having
     * none.
     */
    private static long wantedCount(EditableColumn column, long now, Relation relation, Term bound) {
        long limit = IntegerRange.of(-1, column.length() + 1L)
                .clamp(bound.evaluate(column.input()).toBigInteger())
                .longValue();
        long nearest = relation.allows(0) ? limit : limit + (relation.isUpperBound() ? -1 : 1);
        if (now == 0 && relation != Relation.EQUAL && relation.isUpperBound() && nearest > 0) {
            return column.random().between(0, Math.min(nearest, column.length()));
        }
        return relation.allows(Long.compare(now, limit)) ? now : nearest;
    }

    /**
     * The order in which to try the cells that can be changed, usually random. A lone symbol, such as a maze's start,
     * mostly goes to one end, away from any symbol placed before.
     */
    private static int[] cellOrder(EditableColumn column, BitSet unchangeable, boolean lone) {
        int n = column.length();
        var random = column.random();
        boolean firstTaken = column.locked().get(unchangeable.nextClearBit(0));
        boolean lastTaken = column.locked().get(Math.max(0, unchangeable.previousClearBit(n - 1)));
        if (lone && random.chance(firstTaken || lastTaken ? 85 : column.locked().isEmpty() ? 60 : 20)) {
            boolean lastFirst = firstTaken || (!lastTaken && random.chance(25));
            return IntStream.range(0, n)
                    .map(i -> lastFirst ? n - 1 - i : i)
                    .filter(cell -> !unchangeable.get(cell))
                    .limit(1000)
                    .toArray();
        }
        return Arrays.stream(random.permutation(n))
                .filter(cell -> !unchangeable.get(cell))
                .toArray();
    }

    /** Tries values for one cell, starting with the hint's, until the goal holds. Returns whether it does. */
    private static boolean changeCell(
            EditableColumn column, Variable variable, int cell, int row, Term hint, BooleanSupplier goal) {
        var input = column.input();
        var values = column.values();
        if (goal.getAsBoolean()) {
            return true;
        }
        long hinted = variable.unitsOrPositionOf(hint.evaluate(input), RoundingMode.FLOOR)
                .longValue();
        long[] likely = {
            hinted,
            values[column.random().below(values.length)],
            hinted + 1,
            hinted - 1,
            values[cell] + 1,
            values[cell] - 1,
            column.low(),
            column.high()
        };
        for (int i = 0; i < likely.length + TRIES; i++) {
            long value = i < likely.length ? likely[i] : column.random().between(column.low(), column.high());
            if (value >= column.low() && value <= column.high()) {
                input.set(variable, row, value);
                if (goal.getAsBoolean()) {
                    values[cell] = value;
                    return true;
                }
            }
        }
        input.set(variable, row, values[cell]);
        return false;
    }
}
