package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import java.math.BigDecimal;
import java.util.List;

/** The syntax tree of an expression, before its names are resolved. */
sealed interface ExpressionNode {
    Place place();

    default BadInputException error(String key, Object... arguments) {
        return new BadInputException(place(), Message.of("generator", key, arguments));
    }

    record Numeral(Place place, BigDecimal value) implements ExpressionNode {}

    record Quote(Place place, String text) implements ExpressionNode {}

    record Name(Place place, String name, List<ExpressionNode> indices) implements ExpressionNode {}

    record Call(Place place, String name, List<ExpressionNode> arguments) implements ExpressionNode {}

    record Operation(Place place, Operator operator, ExpressionNode left, ExpressionNode right)
            implements ExpressionNode {}

    /** {@code a <= b < c}, which has one more operand than relations. */
    record ComparisonChain(Place place, List<ExpressionNode> operands, List<Relation> relations)
            implements ExpressionNode {}

    record Membership(Place place, ExpressionNode operand, List<String> choices, boolean characters)
            implements ExpressionNode {}

    record AndOr(Place place, boolean isAnd, List<ExpressionNode> parts) implements ExpressionNode {}

    record Negated(Place place, ExpressionNode part) implements ExpressionNode {}
}
