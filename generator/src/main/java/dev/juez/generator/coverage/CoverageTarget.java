package dev.juez.generator.coverage;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A limit that some case should reach: one end of a variable's range, or the upper bound on a sum or product.
 *
 * @param subject the variable's name, or the constraint's text
 * @param variable null when the limit comes from a constraint
 */
public record CoverageTarget(
        String subject,
        boolean upper,
        BigDecimal limit,
        Term term,
        @Nullable Variable variable) {
    /** A product can seldom equal its bound exactly, so this fraction of the bound counts as reaching it. */
    private static final BigDecimal CLOSE_ENOUGH = new BigDecimal("0.95");

    /** All the targets of a constraint system: the variables' in the spec's order, then the constraints'. */
    public static List<CoverageTarget> allOf(ConstraintSystem system) {
        var layout = system.layout();
        var targets = new ArrayList<CoverageTarget>();
        for (var field : layout.fields()) {
            var variable = field.variable();
            if (layout.isHidden(variable)) {
                continue;
            }
            var range = system.limit(variable);
            if (variable.alphabet() == null
                    ? layout.isWritten(variable) || layout.isSize(variable)
                    : variable.alphabet().isNumeric()) {
                Stream.of(range.low(), range.high())
                        .distinct()
                        .forEach(end -> targets.add(new CoverageTarget(
                                variable.name(),
                                !end.equals(range.low()),
                                variable.valueOf(end),
                                new VariableReference(variable),
                                variable)));
            }
        }
        var feasibility = system.feasibility();
        feasibility.isPossible();
        for (var constraint : system.constraints()) {
            if (constraint.predicate() instanceof RelationalExpression comparison
                    && comparison.relation() == Relation.AT_MOST
                    && comparison.right() instanceof Constant cap
                    && cap.value().signum() > 0
                    && comparison.left() instanceof Term term
                    && (term instanceof Aggregate || term instanceof Arithmetic)
                    && Interval.compare(term.range(feasibility).high(), cap.value()) >= 0
                    && !term.variables().isEmpty()
                    && term.variables().stream().noneMatch(layout::isHidden)
                    && term.variables().stream().allMatch(layout::isSize)) {
                targets.add(new CoverageTarget(constraint.source().text(), true, cap.value(), term, null));
            }
        }
        return targets;
    }

    /** The input's value that comes closest to the limit; empty if the input has no such value. */
    public Optional<BigDecimal> measure(InputValues values, NestingLevel root) {
        if (variable != null && variable.isPlain()) {
            var column = IntStream.range(0, values.rows(variable.level())).mapToLong(row -> values.get(variable, row));
            return (upper ? column.max() : column.min())
                    .stream()
                            .mapToObj(units -> variable.valueOf(BigInteger.valueOf(units)))
                            .findAny();
        }
        var best = new ArrayList<BigDecimal>();
        IntConsumer look = row -> {
            best.add(term.evaluate(values));
            if (best.size() == 2) {
                best.remove(Interval.compare(best.get(0), best.get(1)) < 0 == upper ? 0 : 1);
            }
        };
        RowTraversal.over(term.levels(), root)
                .ifPresentOrElse(traversal -> traversal.forEach(values, look), () -> look.accept(0));
        return best.stream().findAny();
    }

    public boolean isReachedBy(BigDecimal reading) {
        return variable != null
                ? Interval.compare(reading, limit) == 0
                : reading.compareTo(limit.multiply(CLOSE_ENOUGH)) >= 0;
    }
}
