package dev.juez.generator.feasibility;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.SortedProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rewrites constraints so that they can be checked early: splits conjunctions, and moves each to the innermost row. */
final class ConstraintSimplifier {
    private ConstraintSimplifier() {}

    static List<Constraint> simplify(List<Constraint> constraints) {
        var simple = new ArrayList<Constraint>();
        constraints.forEach(
                constraint -> add(constraint.predicate(), constraint.context(), constraint.source(), simple));
        return simple;
    }

    private static void add(
            BooleanExpression predicate, NestingLevel context, SpecExcerpt source, List<Constraint> simple) {
        if (predicate instanceof LogicalJunction junction && junction.isAnd()) {
            junction.parts().forEach(part -> add(part, context, source, simple));
        } else if (predicate instanceof LogicalJunction junction
                && junction.parts().size() == 2
                && !(junction.parts().get(0) instanceof LogicalJunction)
                && junction.parts().get(1) instanceof LogicalJunction both
                && both.isAnd()) {
            // "A or (B and C)" becomes "A or B" and "A or C", so that B is checked as soon as its value is picked.
            var exception = junction.parts().get(0);
            both.parts().forEach(part -> add(LogicalJunction.anyOf(List.of(exception, part)), context, source, simple));
        } else if (predicate instanceof ForAllRows every && isKnownInEachRow(every)) {
            add(every.predicate(), every.traversal().last(), source, simple);
        } else if (predicate instanceof LogicalJunction junction
                && forEachElement(junction).isPresent()) {
            add(forEachElement(junction).orElseThrow(), context, source, simple);
        } else if (predicate instanceof Negation not && not.predicate() instanceof RelationalExpression comparison) {
            add(
                    new RelationalExpression(
                            comparison.left(), comparison.relation().opposite(), comparison.right()),
                    context,
                    source,
                    simple);
        } else {
            simple.add(new Constraint(predicate, context, source));
            if (predicate instanceof SortedProperty sorted
                    && sorted.isStrict()
                    && sorted.parts().get(0) instanceof StringReference) {
                simple.add(new Constraint(new DistinctProperty(sorted.traversal(), sorted.parts()), context, source));
            }
            if (predicate instanceof RelationalExpression comparison) {
                comparison.bothWays().forEach(side -> addForEachElement(side, context, source, simple));
            }
        }
    }

    /** Rewrites {@code p or all(q)}, where p reads no column, as {@code all(p or q)}. */
    private static Optional<BooleanExpression> forEachElement(LogicalJunction either) {
        var overColumns = either.parts().stream()
                .filter(part -> part.subexpressions()
                        .anyMatch(inner -> inner instanceof ColumnExpression
                                || inner instanceof IndexedElement
                                || inner instanceof StringReference))
                .toList();
        if (overColumns.size() != 1
                || !(overColumns.get(0) instanceof ForAllRows every)
                || every.traversal().levels().size() > 1) {
            return Optional.empty();
        }
        var parts = either.parts().stream()
                .map(part -> part.equals(every) ? every.predicate() : part)
                .toList();
        var each = new ForAllRows(every.traversal(), LogicalJunction.anyOf(parts));
        return isKnownInEachRow(each) ? Optional.of(each) : Optional.empty();
    }

    /**
     * Adds implied per-element constraints: {@code max(a) <= x} gives {@code a <= x}, and a count of 0 gives a
     * negation.
     */
    private static void addForEachElement(
            RelationalExpression comparison, NestingLevel context, SpecExcerpt source, List<Constraint> simple) {
        if (!(comparison.left() instanceof Aggregate total)) {
            return;
        }
        var relation = comparison.relation();
        BooleanExpression each = null;
        if ((total.operator() == Operator.MAX && relation.isUpperBound())
                || (total.operator() == Operator.MIN && relation.isLowerBound())) {
            var loose = total.operator() == Operator.MAX ? Relation.AT_MOST : Relation.AT_LEAST;
            each = new RelationalExpression(
                    total.term(), relation == Relation.EQUAL ? loose : relation, comparison.right());
        } else if (total.term() instanceof Indicator counted
                && relation.isUpperBound()
                && comparison.right().equals(Constant.of(0))) {
            each = new Negation(counted.predicate());
        }
        if (each != null && isKnownInEachRow(new ForAllRows(total.traversal(), each))) {
            add(new ForAllRows(total.traversal(), each), context, source, simple);
        }
    }

    /** Whether everything that the predicate reads for a row is already built when that row is complete. */
    private static boolean isKnownInEachRow(ForAllRows every) {
        var rows = every.traversal().last();
        boolean siblings = every.traversal().levels().stream().allMatch(level -> level.parent() == rows.parent());
        return siblings
                && every.predicate().subexpressions().allMatch(part -> {
                    if (part instanceof ColumnExpression walk) {
                        return walk.traversal().levels().stream()
                                .allMatch(
                                        level -> rows.encloses(walk.traversal().enclosingLevel(level))
                                                || (level.id() < rows.id() && !level.encloses(rows)));
                    }
                    if (part instanceof IndexedElement element) {
                        return rows.encloses(element.holder())
                                || (rows.encloses(element.variable().level())
                                        ? looksBack(element.indices().get(0), rows)
                                        : element.variable().level().id() < rows.id());
                    }
                    return part.parts().stream().findAny().isPresent()
                            || part.variables().stream().allMatch(variable -> isBefore(variable, rows, every));
                });
    }

    /**
     * Whether an index has a form that refers to an earlier row: 1, {@code i}, {@code i-k}, {@code i/k}, or a parent.
     */
    private static boolean looksBack(Term index, NestingLevel rows) {
        if (index instanceof Arithmetic step) {
            return (step.operator() == Operator.MINUS || step.operator() == Operator.DIVIDE)
                    && step.left() instanceof RowNumber;
        }
        return index.equals(Constant.of(1)) || index.levels().contains(rows);
    }

    private static boolean isBefore(Variable variable, NestingLevel rows, ForAllRows every) {
        int firstInside = every.predicate().variables().stream()
                .filter(other -> rows.encloses(other.level()))
                .mapToInt(Variable::id)
                .min()
                .orElse(Integer.MAX_VALUE);
        return rows.encloses(variable.level()) || variable.id() < firstInside;
    }
}
