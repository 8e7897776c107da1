package dev.juez.generator.repair;

import dev.juez.generator.data.LongArrays;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.ArrangementProperty;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.SortedProperty;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A change to a column that makes one constraint hold, such as sorting it for {@code sorted(a)}.
 *
 * @param variables the columns that it changes; several are interleaved row by row into one array
 * @param runsOnQueue whether it can run on the column's queue, before any row is built
 */
public record ConstraintRepair(
        Constraint constraint,
        List<Variable> variables,
        Stage stage,
        boolean runsOnQueue,
        Consumer<EditableColumn> action) {
    /** A column's repairs run in this order, so that a later one does not undo an earlier one. */
    public enum Stage {
        DISTINCT_VALUES,
        SUM_OR_EXTREME,
        ARRANGEMENT,
        ORDER,
        ONE_ELEMENT,
        COUNT
    }
    /** The repair for a constraint, if its kind has one. {@code all} is every constraint of the input. */
    public static Optional<ConstraintRepair> find(Constraint constraint, List<Constraint> all) {
        var predicate = constraint.predicate();
        if (predicate instanceof DistinctProperty distinct && distinct.parts().size() == 1) {
            return onQueue(constraint, distinct.parts(), Stage.DISTINCT_VALUES, ConstraintRepair::makeDistinct);
        } else if (predicate instanceof PermutationProperty permutation) {
            return onQueue(constraint, permutation.parts(), Stage.DISTINCT_VALUES, column -> {
                var ranks = LongArrays.ranks(column.values());
                Arrays.setAll(column.values(), i -> permutation.first() + ranks[i]);
            });
        } else if (predicate instanceof SortedProperty sorted) {
            return onQueue(constraint, sorted.parts(), Stage.ORDER, column -> sort(column, sorted));
        } else if (predicate instanceof ArrangementProperty arranged) {
            return onQueue(
                    constraint,
                    arranged.parts(),
                    Stage.ARRANGEMENT,
                    column -> ArrangementRepair.repair(column, arranged));
        } else if (predicate instanceof RelationalExpression comparison) {
            return comparison.bothWays().stream()
                    .flatMap(side -> forComparison(side, constraint, all).stream())
                    .findFirst();
        }
        return Optional.empty();
    }

    private static Optional<ConstraintRepair> forComparison(
            RelationalExpression comparison, Constraint constraint, List<Constraint> all) {
        if (!(comparison.right() instanceof Term bound)) {
            return Optional.empty();
        }
        if (comparison.left() instanceof IndexedElement element
                && !element.variable().isBig()) {
            return Optional.of(new ConstraintRepair(
                    constraint,
                    List.of(element.variable()),
                    Stage.ONE_ELEMENT,
                    false,
                    column -> CellRepair.repairElement(column, constraint, element, bound)));
        }
        if (!(comparison.left() instanceof Aggregate total) || comparison.relation() == Relation.DIFFERENT) {
            return Optional.empty();
        }
        return forAggregate(total, comparison.relation(), bound, constraint, all);
    }

    /** The repair for a count, a sum, a minimum or a maximum that must have a relation to a bound. */
    private static Optional<ConstraintRepair> forAggregate(
            Aggregate total, Relation relation, Term bound, Constraint constraint, List<Constraint> all) {
        var variables = total.variables().stream()
                .filter(variable -> variable.level() == total.traversal().last() && !variable.isBig())
                .toList();
        if (variables.isEmpty() || bound.variables().contains(variables.get(variables.size() - 1))) {
            return Optional.empty();
        }
        var variable = variables.get(variables.size() - 1);
        if (total.term() instanceof Indicator counted) {
            var guard = innerConstraints(variable, constraint, all);
            return Optional.of(new ConstraintRepair(
                    constraint,
                    List.of(variable),
                    Stage.COUNT,
                    false,
                    column -> CellRepair.repairCount(
                            column, variable, total, counted.predicate(), guard, relation, bound)));
        }
        if (!(total.term() instanceof VariableReference) || !variable.isPlain() || total.operator() == Operator.GCD) {
            return Optional.empty();
        }
        boolean runsOnQueue = bound.variables().stream()
                .allMatch(other -> other.id() < variable.id() && other.level() != variable.level());
        if (total.operator() != Operator.PLUS) {
            return Optional.of(new ConstraintRepair(
                    constraint,
                    List.of(variable),
                    Stage.SUM_OR_EXTREME,
                    runsOnQueue,
                    column -> CellRepair.repairExtreme(column, variable, total.operator(), relation, bound)));
        }
        boolean distinct = all.stream()
                .filter(other -> other.context() == constraint.context())
                .map(Constraint::predicate)
                .anyMatch(other -> other.parts().equals(total.parts())
                        && (other instanceof DistinctProperty
                                || (other instanceof SortedProperty sorted && sorted.isStrict())));
        return Optional.of(new ConstraintRepair(
                constraint,
                List.of(variable),
                Stage.SUM_OR_EXTREME,
                runsOnQueue,
                column -> SumRepair.repair(column, variable, relation, bound, distinct)));
    }

    /**
     * The per-row constraints, such as a grid's border wall, that changing a cell may break and that are cheap to
     * check.
     */
    private static List<BooleanExpression> innerConstraints(
            Variable variable, Constraint constraint, List<Constraint> all) {
        return all.stream()
                .filter(other -> other.context() != constraint.context()
                        && constraint.context().encloses(other.context()))
                .map(Constraint::predicate)
                .filter(predicate -> predicate.variables().contains(variable)
                        && predicate.levels().stream().allMatch(level -> level.encloses(variable.level()))
                        && predicate
                                .subexpressions()
                                .noneMatch(part -> part instanceof ColumnExpression || part instanceof StringReference))
                .toList();
    }

    private static Optional<ConstraintRepair> onQueue(
            Constraint constraint, List<? extends Expression> columns, Stage stage, Consumer<EditableColumn> repair) {
        var variables = columns.stream()
                .flatMap(column -> VariableReference.variableOf(column).stream())
                .filter(variable -> !variable.isBig())
                .toList();
        return variables.size() == columns.size()
                        && variables.stream().map(Variable::level).distinct().count() == 1
                ? Optional.of(new ConstraintRepair(constraint, variables, stage, true, repair))
                : Optional.empty();
    }

    private static void makeDistinct(EditableColumn column) {
        LongArrays.changeInSortedOrder(
                column.values(), sorted -> LongArrays.makeStrictlyIncreasing(sorted, column.high()));
    }

    private static void sort(EditableColumn column, SortedProperty sorted) {
        var values = column.values();
        var alphabet = ((VariableReference) sorted.parts().get(0)).variable().alphabet();
        // Words are sorted by their codes, not by their positions in the alphabet.
        var byCode = alphabet == null
                ? null
                : IntStream.range(0, alphabet.size())
                        .boxed()
                        .sorted(Comparator.comparingLong(alphabet::code))
                        .toList();
        if (byCode != null) {
            Arrays.setAll(values, i -> byCode.indexOf((int) values[i]));
        }
        Arrays.sort(values);
        if (sorted.isStrict()) {
            LongArrays.makeStrictlyIncreasing(values, column.high());
        }
        if (sorted.relation().isLowerBound()) {
            LongArrays.reverse(values);
        }
        if (byCode != null) {
            Arrays.setAll(values, i -> byCode.get((int) Math.max(0, values[i])));
        }
    }
}
