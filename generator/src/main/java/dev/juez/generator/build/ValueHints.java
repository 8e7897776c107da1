package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.random.SeededRandom;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Suggests values by solving a constraint's equalities and remainders, for when a blind search would miss them. */
final class ValueHints {
    private ValueHints() {}

    static List<BigInteger> suggest(
            ConstrainedField constrained, BigInteger target, InputValues values, SeededRandom random) {
        var variable = constrained.variable();
        var hints = new ArrayList<BigInteger>();
        for (var constraint : constrained.checks()) {
            constraint
                    .predicate()
                    .subexpressions()
                    .filter(RelationalExpression.class::isInstance)
                    .flatMap(part -> ((RelationalExpression) part).bothWays().stream())
                    .forEach(side -> {
                        try {
                            if (side.right() instanceof Term right
                                    && !right.variables().contains(variable)) {
                                add(variable, side.left(), right.evaluate(values), target, values, random, hints);
                            }
                        } catch (UndefinedValueException e) {
                            // An undefined term gives no hint.
                        }
                    });
        }
        return hints;
    }

    private static void add(
            Variable variable,
            Operand left,
            BigDecimal right,
            BigInteger target,
            InputValues values,
            SeededRandom random,
            List<BigInteger> hints) {
        var self = new VariableReference(variable);
        if (left.equals(self)) {
            hints.add(variable.unitsOrPositionOf(right, RoundingMode.FLOOR));
        } else if (left instanceof Arithmetic modulo && modulo.operator() == Operator.MODULO && variable.isPlain()) {
            if (modulo.left().equals(self)) {
                var step = variable.unitsOf(modulo.right().evaluate(values), RoundingMode.FLOOR)
                        .abs()
                        .max(BigInteger.ONE);
                var below = target.subtract(target.mod(step)).add(variable.unitsOf(right, RoundingMode.FLOOR));
                hints.addAll(List.of(below, below.add(step), below.subtract(step)));
            } else if (modulo.right().equals(self)) {
                var multiple = modulo.left().evaluate(values).subtract(right).toBigInteger();
                var common = multiple.gcd(target).max(BigInteger.ONE);
                hints.addAll(random.shuffled(List.of(common, multiple.divide(common))));
            }
        }
    }
}
