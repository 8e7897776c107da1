package dev.juez.generator.io;

import dev.juez.files.Message;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Builds the message for a broken constraint: the constraint as its author wrote it, and the values that break it. */
final class ViolationMessage {
    private ViolationMessage() {}

    static Message of(Constraint constraint, InputValues values) {
        var facts = new LinkedHashSet<Object>();
        collect(constraint.predicate(), constraint.context(), values, facts);
        var source = constraint.source();
        return facts.isEmpty()
                ? Message.of(
                        "generator",
                        "input.rule-broken",
                        source.text(),
                        source.place().line())
                : Message.of(
                        "generator",
                        "input.rule-broken-by",
                        source.text(),
                        source.place().line(),
                        List.copyOf(facts));
    }

    private static void collect(
            BooleanExpression predicate, NestingLevel context, InputValues values, Set<Object> facts) {
        if (predicate instanceof LogicalJunction junction) {
            junction.parts().stream()
                    .filter(part -> !part.holds(values))
                    .forEach(part -> collect(part, context, values, facts));
        } else if (predicate instanceof ForAllRows every) {
            every.traversal().allMatch(values, row -> {
                if (every.predicate().holds(values)) {
                    return true;
                }
                facts.add(Message.of("generator", "input.element", row + 1));
                every.traversal().levels().forEach(level -> collect(every.predicate(), level, values, facts));
                return false;
            });
        } else if (predicate instanceof DistinctProperty distinct) {
            var seen = new HashMap<Long, Integer>();
            distinct.traversal().allMatch(values, row -> {
                var earlier = row > 1_000_000 ? null : seen.putIfAbsent(distinct.fingerprint(values), row);
                return earlier == null
                        || !facts.add(Message.of("generator", "input.same-elements", earlier + 1, row + 1));
            });
        } else if (predicate instanceof GraphProperty graph) {
            try {
                graph.violation(values).ifPresent(facts::add);
            } catch (UndefinedValueException e) {
                facts.add(Message.of("generator", "input.undefined"));
            }
        } else {
            predicate.subexpressions().forEach(part -> describe(part, context, values, facts));
        }
    }

    private static void describe(Expression part, NestingLevel context, InputValues values, Set<Object> facts) {
        if (part instanceof VariableReference reference
                && reference.variable().level().encloses(context)) {
            facts.add(reference.variable().name() + " = "
                    + reference.variable().show(values.units(reference.variable())));
        } else if (part instanceof Aggregate total
                && total.operator() == Operator.PLUS
                && total.traversal().context().encloses(context)
                && total.fitsLong()) {
            try {
                facts.add((total.term() instanceof Indicator ? "count" : "sum") + " = " + total.evaluateLong(values));
            } catch (UndefinedValueException e) {
                facts.add("sum = ?");
            }
        }
    }
}
