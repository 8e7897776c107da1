package dev.juez.generator.feasibility;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Estimates how large the inputs of a constraint system can be, and makes constraints that cap their size. */
public final class InputSizeEstimate {
    private InputSizeEstimate() {}

    /** About how many bytes the largest input has. */
    public static long bytes(ConstraintSystem system) {
        return total(system, loop -> bytesInRow(system, loop));
    }

    /** About how many values the largest input has. */
    public static long values(ConstraintSystem system) {
        return total(system, loop -> loop.fields().size());
    }

    private static long total(ConstraintSystem system, ToLongFunction<Loop> forEachRow) {
        var feasibility = system.feasibility();
        feasibility.isPossible();
        var total = BigDecimal.ZERO;
        for (var loop : system.layout().loops()) {
            total = total.add(
                    rows(system, feasibility, loop.level()).multiply(BigDecimal.valueOf(forEachRow.applyAsLong(loop))));
        }
        return total.min(BigDecimal.valueOf(Long.MAX_VALUE >> 8)).longValue();
    }

    private static BigDecimal rows(ConstraintSystem system, FeasibilityCheck feasibility, NestingLevel level) {
        if (level.isRoot()) {
            return BigDecimal.ONE;
        }
        var count = system.layout().loop(level).count();
        var most = rows(system, feasibility, level.parent())
                .multiply(feasibility.rows(level).high());
        // A constraint on the sum or product that counts these rows is tighter than the variables' own ranges.
        for (var constraint : system.constraints()) {
            if (constraint.predicate() instanceof RelationalExpression comparison
                    && comparison.relation().isUpperBound()
                    && comparison.right() instanceof Term limit
                    && limit.range(feasibility).isKnown()) {
                boolean summed = comparison.left() instanceof Aggregate sum && sum.operator() == Operator.PLUS;
                var term = comparison.left() instanceof Aggregate sum && summed ? sum.term() : comparison.left();
                boolean counts = summed
                        && !count.variables().isEmpty()
                        && term.variables().containsAll(count.variables());
                boolean product = term instanceof Arithmetic times
                        && times.operator() == Operator.TIMES
                        && !level.parent().isRoot()
                        && Set.copyOf(times.parts())
                                .equals(Set.copyOf(List.of(
                                        count,
                                        system.layout().loop(level.parent()).count())));
                boolean direct = counts && term.levels().contains(level.parent());
                if (product || direct) {
                    most = most.min(rows(system, feasibility, constraint.context())
                            .multiply(limit.range(feasibility).high()));
                }
            }
        }
        return most;
    }

    private static long bytesInRow(ConstraintSystem system, Loop loop) {
        long bytes = 0;
        for (var field : loop.fields()) {
            var variable = field.variable();
            var limit = system.limit(variable);
            var alphabet = variable.alphabet();
            long width = alphabet != null
                    ? alphabet.spelling(0).length
                    : limit.low().abs().max(limit.high().abs()).bitLength() * 3L / 10 + 1;
            bytes += system.layout().isWritten(variable) ? width + (loop.kind() == Loop.Kind.STRING ? 0 : 1) : 0;
        }
        return bytes + (loop.kind() == Loop.Kind.LINES ? 1 : 0);
    }

    /**
     * Constraints that cap each loop at about this many bytes in total, and at {@link InputLayout#MAX_VALUES} values.
     */
    public static List<Constraint> sizeConstraints(long bytes, ConstraintSystem system, VariableRanges declared) {
        var root = system.layout().root().level();
        var feasibility = system.feasibility();
        feasibility.isPossible();
        var constraints = new ArrayList<Constraint>();
        for (var loop : system.layout().loops()) {
            long most = Math.min(
                    InputLayout.MAX_VALUES / Math.max(1, loop.fields().size()),
                    bytes / Math.max(1, bytesInRow(system, loop)));
            if (loop.level() != root
                    && rows(system, feasibility, loop.level()).compareTo(BigDecimal.valueOf(most)) > 0) {
                // Cap the sum of the length variables where there are any, since that becomes a budget. Otherwise count
                // rows.
                var holder = loop.level().parent();
                var rows = !holder.isRoot()
                                && loop.count() instanceof VariableReference length
                                && length.variable().level() == holder
                        ? new Aggregate(Operator.PLUS, new RowTraversal(List.of(holder), root), length, declared)
                        : new Aggregate(
                                Operator.PLUS, new RowTraversal(List.of(loop.level()), root), Constant.of(1), declared);
                constraints.add(new Constraint(
                        new RelationalExpression(rows, Relation.AT_MOST, Constant.of(most)), root, loop.source()));
            }
        }
        return constraints;
    }
}
