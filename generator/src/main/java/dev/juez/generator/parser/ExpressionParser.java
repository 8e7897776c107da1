package dev.juez.generator.parser;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads expressions. From loosest to tightest: or, and, not, comparisons, + -, * / %, a sign, ^. */
final class ExpressionParser {
    static final int MAX_DEPTH = 24;
    private static final int MAX_OPERANDS = 200;

    private final LineScanner line;
    private int depth;
    private int operands;

    private ExpressionParser(LineScanner line) {
        this.line = line;
    }

    /** Parses a full expression, including comparisons and logical operators. */
    static ExpressionNode condition(LineScanner line) {
        return new ExpressionParser(line).disjunction();
    }

    /** Reads arithmetic, and stops before a comparison. */
    static ExpressionNode arithmetic(LineScanner line) {
        return new ExpressionParser(line).sum();
    }

    private ExpressionNode disjunction() {
        return joined(false, () -> joined(true, this::negation, "and", "&&"), "or", "||");
    }

    private ExpressionNode joined(boolean isAnd, Supplier<ExpressionNode> part, String... signs) {
        var parts = new ArrayList<ExpressionNode>();
        do {
            parts.add(part.get());
        } while (line.take(signs));
        return parts.size() == 1
                ? parts.get(0)
                : new ExpressionNode.AndOr(parts.get(0).place(), isAnd, parts);
    }

    private ExpressionNode negation() {
        var place = line.place();
        return line.take("not") ? new ExpressionNode.Negated(place, nested(this::negation)) : comparison();
    }

    private ExpressionNode comparison() {
        var first = sum();
        if (line.take("in")) {
            boolean characters = line.nextIs("[");
            return new ExpressionNode.Membership(first.place(), first, line.choices(), characters);
        }
        var compared = new ArrayList<>(List.of(first));
        var relations = new ArrayList<Relation>();
        for (var relation = relation(); relation != null; relation = relation()) {
            relations.add(relation);
            compared.add(sum());
        }
        return relations.isEmpty() ? first : new ExpressionNode.ComparisonChain(first.place(), compared, relations);
    }

    private @Nullable Relation relation() {
        if (line.take("<=", "≤")) {
            return Relation.AT_MOST;
        }
        if (line.take(">=", "≥")) {
            return Relation.AT_LEAST;
        }
        if (line.take("!=", "≠")) {
            return Relation.DIFFERENT;
        }
        if (line.take("==", "=")) {
            return Relation.EQUAL;
        }
        return line.take("<") ? Relation.LESS : line.take(">") ? Relation.GREATER : null;
    }

    private ExpressionNode sum() {
        var sum = product();
        while (line.nextIs("+", "-")) {
            var operator = line.take("+") ? Operator.PLUS : Operator.MINUS;
            if (operator == Operator.MINUS) {
                line.expect("-");
            }
            sum = new ExpressionNode.Operation(sum.place(), operator, sum, product());
        }
        return sum;
    }

    private ExpressionNode product() {
        var product = signed();
        while (true) {
            var operator = line.take("*", "·", "×", "⋅")
                    ? Operator.TIMES
                    : line.take("/") ? Operator.DIVIDE : line.take("%") ? Operator.MODULO : null;
            if (operator == null) {
                return product;
            }
            product = new ExpressionNode.Operation(product.place(), operator, product, signed());
        }
    }

    private ExpressionNode signed() {
        var place = line.place();
        if (line.take("-")) {
            return new ExpressionNode.Operation(
                    place, Operator.MINUS, new ExpressionNode.Numeral(place, BigDecimal.ZERO), nested(this::signed));
        }
        var base = operand();
        return line.take("^", "**")
                ? new ExpressionNode.Operation(place, Operator.POWER, base, nested(this::signed))
                : base;
    }

    private ExpressionNode operand() {
        var place = line.place();
        if (++operands > MAX_OPERANDS) {
            throw line.error(Message.of("generator", "spec.expression-too-long", MAX_OPERANDS));
        }
        if (line.take("(")) {
            var inner = nested(this::disjunction);
            line.expect(")");
            return inner;
        }
        return line.takeNumber()
                .<ExpressionNode>map(number -> new ExpressionNode.Numeral(place, number))
                .or(() -> line.takeQuoted().map(text -> new ExpressionNode.Quote(place, text)))
                .or(() -> line.takeName().map(name -> named(place, name)))
                .orElseThrow(() -> line.unexpected(Message.of("generator", "expected.value")));
    }

    private ExpressionNode named(Place place, String name) {
        var inner = new ArrayList<ExpressionNode>();
        if (line.take("(")) {
            do {
                inner.add(nested(this::disjunction));
            } while (line.take(","));
            line.expect(")");
            return new ExpressionNode.Call(place, name, inner);
        }
        while (line.take("[")) {
            inner.add(nested(this::sum));
            line.expect("]");
        }
        return new ExpressionNode.Name(place, name, inner);
    }

    private ExpressionNode nested(Supplier<ExpressionNode> part) {
        if (++depth > MAX_DEPTH) {
            throw line.error(Message.of("generator", "spec.too-deep", MAX_DEPTH));
        }
        var node = part.get();
        depth--;
        return node;
    }
}
