package dev.juez.generator.checktestdata;

import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.Term;
import java.math.BigDecimal;
import java.util.List;

/**
 * Makes a script's comparisons of reals exact. The C++ checktestdata rounds each real to binary, with a precision that
 * depends on where the number is written, so an input's 0.1 is less than a script's 0.1. Two reals that differ do so by
 * at least one unit of their last decimal, so a margin of half that unit absorbs the rounding and changes no result.
 */
final class RealTolerance {
    private RealTolerance() {}

    /** Half a unit of the last decimal that any of these expressions can have. */
    static String margin(List<? extends Expression> compared) {
        int decimals = compared.stream()
                .flatMap(Expression::subexpressions)
                .mapToInt(RealTolerance::decimals)
                .max()
                .orElse(0);
        return BigDecimal.valueOf(5, decimals + 1).toPlainString();
    }

    private static int decimals(Expression expression) {
        return expression instanceof Constant constant
                ? constant.value().scale()
                : expression.variables().stream()
                        .mapToInt(Variable::decimals)
                        .max()
                        .orElse(0);
    }

    static boolean isReal(Expression expression) {
        return expression instanceof Term term && !term.isIntegral();
    }

    /** A test that two reals have a relation, given their expressions in the script. */
    static String compare(String left, Relation relation, String right, String margin) {
        var justBelow = right + " - " + margin;
        var justAbove = right + " + " + margin;
        return switch (relation) {
            case LESS -> left + " < " + justBelow;
            case AT_MOST -> left + " < " + justAbove;
            case AT_LEAST -> left + " > " + justBelow;
            case GREATER -> left + " > " + justAbove;
            case EQUAL -> left + " > " + justBelow + " && " + left + " < " + justAbove;
            case DIFFERENT -> left + " < " + justBelow + " || " + left + " > " + justAbove;
        };
    }
}
