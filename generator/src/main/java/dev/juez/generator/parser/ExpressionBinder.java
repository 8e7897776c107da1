package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.Alphabet;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.StringLiteral;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names in a parsed expression and checks its types, as seen from the rows of {@code context}.
 *
 * @param elementwise true if a comparison on a column refers to one element, as inside {@code count}; false if it must
 *     hold for all elements
 */
record ExpressionBinder(SymbolTable scope, NestingLevel context, boolean elementwise) {
    private static final int MAX_PARTS = 5000;
    private static final int MAX_BITS = 1_000_000;

    /** Binds a number that must be a single value here, not a column, such as a bound or a count. */
    Term scalar(ExpressionNode node) {
        var term = number(node);
        if (RowTraversal.over(term.levels(), context).isPresent()) {
            throw node.error("spec.column-as-value");
        }
        return term;
    }

    /** Binds the value that a declaration computes for {@code target}. The word {@code any} leaves the target free. */
    Term formula(ExpressionNode node, Term target) {
        if (node instanceof ExpressionNode.Call call && call.name().equals("if")) {
            return new FunctionCallBinder(this, call).conditional(branch -> formula(branch, target));
        }
        var word = isName(node, false) ? ((ExpressionNode.Name) node).name() : "";
        if (word.equals("any")) {
            return target;
        }
        var value = convertLiteral(
                node, !word.isEmpty() && isWord(target) ? new StringLiteral(word) : operand(node), target);
        if (!(value instanceof Term term) || (!(term instanceof Constant) && isWord(term) != isWord(target))) {
            throw node.error("spec.unlike");
        }
        if (RowTraversal.over(term.levels(), context).isPresent()) {
            throw node.error("spec.column-as-value");
        }
        return term;
    }

    /** Checks that a term, such as a count or an index, is an integer that fits in a {@code long}. */
    Term requireLong(ExpressionNode node, Term term) {
        if (!term.fitsLong()) {
            throw node.error(term.isIntegral() ? "spec.too-large-here" : "spec.not-integer");
        }
        return term;
    }

    Term number(ExpressionNode node) {
        if (operand(node) instanceof Term term && !isWord(term)) {
            return term;
        }
        throw node.error("spec.not-number");
    }

    Operand operand(ExpressionNode node) {
        if (node instanceof ExpressionNode.Numeral numeral) {
            return Constant.of(numeral.value());
        } else if (node instanceof ExpressionNode.Quote quote) {
            return new StringLiteral(quote.text());
        } else if (node instanceof ExpressionNode.Name name) {
            return name.indices().isEmpty() ? scope.find(name) : element(name);
        } else if (node instanceof ExpressionNode.Operation operation) {
            return arithmetic(node, operation.operator(), number(operation.left()), number(operation.right()));
        } else if (node instanceof ExpressionNode.Call call) {
            return new FunctionCallBinder(this, call).term();
        }
        throw node.error("spec.not-number");
    }

    Term arithmetic(ExpressionNode node, Operator operator, Term left, Term right) {
        if ((operator == Operator.POWER && !right.isIntegral())
                || (operator == Operator.GCD && !(left.isIntegral() && right.isIntegral()))) {
            throw node.error("spec.not-integer");
        }
        try {
            var term = Arithmetic.of(operator, left, right, scope);
            var range = term.range(scope);
            if (range.isKnown()
                    && (range.magnitude().unscaledValue().bitLength() > MAX_BITS
                            || range.magnitude().scale() > 1000)) {
                throw new UndefinedValueException();
            }
            return term;
        } catch (UndefinedValueException e) {
            throw node.error("spec.no-value");
        }
    }

    private Term element(ExpressionNode.Name name) {
        var variable = variable(new ExpressionNode.Name(name.place(), name.name(), List.of()));
        var level = variable.level();
        for (var index : name.indices()) {
            if (level.isRoot()) {
                throw index.error("spec.too-many-indices", name.name());
            }
            level = level.parent();
        }
        return new IndexedElement(
                variable,
                name.indices().stream()
                        .map(index -> requireLong(index, number(index)))
                        .toList());
    }

    /** The variable that a node names; for a string, its characters. */
    Variable variable(ExpressionNode node) {
        var operand = operand(node);
        return operand instanceof StringReference string
                ? string.characters()
                : VariableReference.variableOf(operand).orElseThrow(() -> node.error("spec.not-name"));
    }

    /** Parses and binds the condition that takes the rest of a line. */
    Constraint constraint(LineScanner line) {
        int start = line.position();
        var node = ExpressionParser.condition(line);
        var source = line.excerptFrom(start);
        line.expectEnd();
        return new Constraint(predicate(node), context, source);
    }

    BooleanExpression predicate(ExpressionNode node) {
        var predicate = bindPredicate(node);
        if (predicate.subexpressions().count() > MAX_PARTS) {
            throw node.error("spec.too-deep", ExpressionParser.MAX_DEPTH);
        }
        return predicate;
    }

    private BooleanExpression bindPredicate(ExpressionNode node) {
        if (node instanceof ExpressionNode.AndOr joined) {
            return new LogicalJunction(
                    joined.isAnd(), joined.parts().stream().map(this::predicate).toList());
        } else if (node instanceof ExpressionNode.Negated negated) {
            return new Negation(predicate(negated.part()));
        } else if (node instanceof ExpressionNode.ComparisonChain chain) {
            return chain(chain);
        } else if (node instanceof ExpressionNode.Membership among) {
            return among(among);
        } else if (node instanceof ExpressionNode.Call call) {
            return new FunctionCallBinder(this, call).predicate();
        }
        throw node.error("spec.not-condition");
    }

    private BooleanExpression chain(ExpressionNode.ComparisonChain chain) {
        var nodes = chain.operands();
        // In `turn == L`, an undeclared name that is compared with a word variable is itself a word.
        boolean words =
                nodes.size() == 2 && nodes.stream().anyMatch(node -> isName(node, true) && isWord(operand(node)));
        var operands = nodes.stream()
                .map(node -> words && isName(node, false)
                        ? new StringLiteral(((ExpressionNode.Name) node).name())
                        : operand(node))
                .toList();
        var links = new ArrayList<BooleanExpression>();
        for (int i = 0; i < chain.relations().size(); i++) {
            links.add(forAllRows(
                    compare(nodes.get(i + 1), operands.get(i), chain.relations().get(i), operands.get(i + 1))));
        }
        return LogicalJunction.allOf(links);
    }

    private boolean isName(ExpressionNode node, boolean declared) {
        return node instanceof ExpressionNode.Name name && scope.isDeclared(name.name()) == declared;
    }

    private BooleanExpression among(ExpressionNode.Membership among) {
        var operand = operand(among.operand());
        var subject = among.characters() && operand instanceof StringReference string
                ? new VariableReference(string.characters())
                : operand;
        return forAllRows(LogicalJunction.anyOf(among.choices().stream()
                .map(choice -> compare(among, subject, Relation.EQUAL, new StringLiteral(choice)))
                .toList()));
    }

    /** Binds a comparison, converting a quoted literal to the type of the other side. */
    BooleanExpression compare(ExpressionNode node, Operand left, Relation relation, Operand right) {
        var a = convertLiteral(node, left, right);
        var b = convertLiteral(node, right, left);
        boolean literal = left instanceof StringLiteral
                || right instanceof StringLiteral
                || a instanceof Constant
                || b instanceof Constant;
        if ((a instanceof Term) != (b instanceof Term) || (!literal && isWord(a) != isWord(b))) {
            throw node.error("spec.unlike");
        }
        return new RelationalExpression(a, relation, b);
    }

    private Operand convertLiteral(ExpressionNode node, Operand operand, Operand other) {
        var word = operand instanceof StringLiteral quoted
                ? quoted.text()
                : operand instanceof Constant constant && isWord(other)
                        ? constant.value().toPlainString()
                        : null;
        if (word == null || !(other instanceof Term)) {
            return operand;
        }
        var alphabet = alphabetOf(other);
        if (alphabet == null || alphabet.isNumeric()) {
            if (!word.matches("-?\\d+(\\.\\d+)?")) {
                throw node.error("spec.unlike");
            }
            return Constant.of(new BigDecimal(word));
        }
        if (!alphabet.words().contains(word)) {
            var fault = Message.of("generator", "spec.not-a-choice", word);
            throw new BadInputException(
                    node.place(), SpellingSuggestions.withSuggestion(fault, word, alphabet.words()));
        }
        return Constant.of(scope.code(word));
    }

    /** Quantifies a predicate over the columns that it reads, unless this binder is already elementwise. */
    BooleanExpression forAllRows(BooleanExpression predicate) {
        return elementwise ? predicate : ForAllRows.of(predicate, context);
    }

    /** The traversal of the columns that these expressions read. It is an error if they read none. */
    RowTraversal traversal(ExpressionNode.Call call, List<? extends Expression> read) {
        var levels = read.stream().flatMap(part -> part.levels().stream()).toList();
        return RowTraversal.over(levels, context).orElseThrow(() -> call.error("spec.needs-column", call.name()));
    }

    private static boolean isWord(Operand operand) {
        var alphabet = alphabetOf(operand);
        return alphabet != null && !alphabet.isNumeric();
    }

    private static @Nullable Alphabet alphabetOf(Operand operand) {
        return operand instanceof IndexedElement element
                ? element.variable().alphabet()
                : VariableReference.variableOf(operand).map(Variable::alphabet).orElse(null);
    }
}
