package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A field with the constraints that become checkable as soon as the field has a value.
 *
 * @param bounds the comparisons between the field, on the left, and values that are already known
 * @param checks all the other constraints
 */
record ConstrainedField(Field field, List<RelationalExpression> bounds, List<Constraint> checks) {
    static ConstrainedField of(Field field, List<Constraint> constraints) {
        var variable = field.variable();
        var bounds = new ArrayList<RelationalExpression>();
        var checks = new ArrayList<Constraint>();
        for (var constraint : constraints) {
            var bound = constraint.predicate() instanceof RelationalExpression comparison
                            && variable.alphabet() == null
                            && comparison.relation() != Relation.DIFFERENT
                    ? comparison.bothWays().stream()
                            .filter(side -> isBound(side, variable))
                            .findFirst()
                    : Optional.<RelationalExpression>empty();
            bound.ifPresentOrElse(bounds::add, () -> checks.add(constraint));
        }
        return new ConstrainedField(field, bounds, checks);
    }

    private static boolean isBound(RelationalExpression side, Variable variable) {
        var left = side.left() instanceof LengthTerm length ? length.count() : side.left();
        return left.equals(new VariableReference(variable))
                && !side.right().variables().contains(variable);
    }

    Variable variable() {
        return field.variable();
    }

    /** Whether all the bounds can be evaluated in {@code long} arithmetic. */
    boolean fitsLong() {
        return field.fitsLong() && bounds.stream().allMatch(bound -> ((Term) bound.right()).fitsLong());
    }

    /** The values, in units, that the bounds allow in the current row. */
    IntegerRange range(InputValues values) {
        var range = new IntegerRange(field.least(values), field.most(values));
        for (var bound : bounds) {
            var limit = ((Term) bound.right()).evaluate(values);
            var floor = variable().unitsOf(limit, RoundingMode.FLOOR);
            var ceiling = variable().unitsOf(limit, RoundingMode.CEILING);
            boolean strict = !bound.relation().allows(0);
            range = range.intersect(new IntegerRange(
                    !bound.relation().isLowerBound() ? range.low() : strict ? floor.add(BigInteger.ONE) : ceiling,
                    !bound.relation().isUpperBound()
                            ? range.high()
                            : strict ? ceiling.subtract(BigInteger.ONE) : floor));
        }
        return range;
    }

    long lowAsLong(InputValues values) {
        long low = field.low().evaluateLong(values);
        for (int i = 0; i < bounds.size(); i++) {
            var relation = bounds.get(i).relation();
            if (relation.isLowerBound()) {
                low = Math.max(low, ((Term) bounds.get(i).right()).evaluateLong(values) + (relation.allows(0) ? 0 : 1));
            }
        }
        return low;
    }

    long highAsLong(InputValues values) {
        long high = field.high().evaluateLong(values);
        for (int i = 0; i < bounds.size(); i++) {
            var relation = bounds.get(i).relation();
            if (relation.isUpperBound()) {
                high = Math.min(
                        high, ((Term) bounds.get(i).right()).evaluateLong(values) - (relation.allows(0) ? 0 : 1));
            }
        }
        return high;
    }

    /** Whether the bounds and checks read no column, so that the value can be fixed before any column exists. */
    boolean ignoresColumns() {
        return Stream.of(
                        Stream.of(field.low(), field.high()),
                        bounds.stream(),
                        checks.stream().map(Constraint::predicate))
                .flatMap(parts -> parts.flatMap(Expression::subexpressions))
                .noneMatch(part -> part instanceof ColumnExpression
                        || part instanceof IndexedElement
                        || part instanceof StringReference);
    }
}
