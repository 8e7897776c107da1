package dev.juez.generator.parser;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.property.ArrangementProperty;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses the items that describe one line of the input, such as {@code N: 1..1000, "to", a: N of {L, R}}. */
final class LineItemParser {
    private static final int MAX_DECIMALS = 30;
    private static final List<String> PRINTABLE =
            IntStream.rangeClosed('!', '~').mapToObj(Character::toString).toList();

    private final LineScanner line;
    private final SymbolTable scope;
    private int depth;

    /** A name about to be declared in the rows of {@code owner}, and where its item starts on the line. */
    private record Declaration(String name, Place place, NestingLevel owner, int start) {}

    LineItemParser(LineScanner line, SymbolTable scope) {
        this.line = line;
        this.scope = scope;
    }

    /** Parses items separated by commas. Each comma stands for a space in the input. */
    List<LayoutStep> items(NestingLevel level) {
        var steps = new ArrayList<LayoutStep>();
        do {
            if (!steps.isEmpty()) {
                refuseOpenList(steps.get(steps.size() - 1));
                steps.add(LayoutStep.Whitespace.GAP);
            }
            item(level, steps);
        } while (line.take(","));
        return steps;
    }

    private void refuseOpenList(LayoutStep last) {
        if (last instanceof Loop list
                && list.kind() == Loop.Kind.LIST
                && list.length() != null
                && list.sentinel() == null
                && list.separator().text().equals(" ")) {
            throw list.source().error(Message.of("generator", "spec.open-list-not-last"));
        }
    }

    /** Parses one item: values and quoted literals that follow each other with no space. */
    private void item(NestingLevel level, List<LayoutStep> steps) {
        boolean valueMayFollow = true;
        boolean empty = true;
        while (true) {
            var quoted = line.takeQuoted();
            if (quoted.isPresent()) {
                steps.add(new LayoutStep.Literal(quoted.get()));
                valueMayFollow = true;
            } else if (valueMayFollow && line.nextIsDeclaration()) {
                declarations(level, steps);
                valueMayFollow = false;
            } else if (empty) {
                steps.add(group(level));
                valueMayFollow = false;
            } else if (line.nextIsDeclaration()) {
                throw line.error(Message.of("generator", "spec.missing-comma"));
            } else {
                return;
            }
            empty = false;
        }
    }

    /** Parses {@code u, v: 1..N}, which declares each name with the same type. */
    private void declarations(NestingLevel level, List<LayoutStep> steps) {
        int start = line.position();
        var declarations = new ArrayList<Declaration>();
        do {
            var place = line.place();
            declarations.add(new Declaration(line.name(), place, level, start));
        } while (line.take(","));
        line.expect(":");
        int type = line.position();
        for (int i = 0; i < declarations.size(); i++) {
            if (i > 0) {
                refuseOpenList(steps.get(steps.size() - 1));
                steps.add(LayoutStep.Whitespace.GAP);
            }
            line.rewind(type);
            steps.addAll(type(declarations.get(i), level));
        }
    }

    /** Parses a list of tuples, such as {@code N of (x: 1..9, y: 1..9)}. */
    private LayoutStep group(NestingLevel level) {
        int start = line.position();
        if (!line.hasAhead("\\bof\\s*\\(")) {
            throw line.error(
                    Message.of("generator", line.followsDecimalComma() ? "spec.decimal-comma" : "spec.not-an-item"));
        }
        var least = ExpressionParser.arithmetic(line);
        var most = line.take("..") ? ExpressionParser.arithmetic(line) : null;
        return list(level, least, most, "length", start, inner -> {
            line.expect("(");
            var body = items(inner);
            line.expect(")");
            return body;
        });
    }

    private List<LayoutStep> type(Declaration declaration, NestingLevel level) {
        if (line.nextIs("{", "[")) {
            boolean characters = line.nextIs("[");
            return declared(
                    declaration,
                    scope.newChoice(
                            declaration.name, level, line.choices(), characters, line.excerptFrom(declaration.start)));
        }
        if (line.nextIs("string", "text") && line.hasAhead("^\\w+\\s*\\(")) {
            return string(declaration, level);
        }
        if (line.hasAhead("^\\(\\s*\\p{L}[\\p{L}\\p{N}_,\\s]*:")) {
            throw line.error(Message.of("generator", "spec.named-group", declaration.name));
        }
        var low = ExpressionParser.arithmetic(line);
        var high = line.take("...", "..", "…") ? ExpressionParser.arithmetic(line) : null;
        if (line.nextIs("of", "as")) {
            return List.of(list(
                    level,
                    low,
                    high,
                    "len(" + declaration.name + ")",
                    declaration.start,
                    inner -> type(declaration, inner)));
        }
        return declared(declaration, number(declaration, level, low, high));
    }

    /** Parses the format that may follow a number's bounds, and declares the number. */
    private Field number(
            Declaration declaration, NestingLevel level, ExpressionNode low, @Nullable ExpressionNode high) {
        var binder = new ExpressionBinder(scope, level, false);
        var least = binder.scalar(low);
        var most = high == null ? least : binder.scalar(high);
        if (high == null
                && low instanceof ExpressionNode.Operation minus
                && minus.operator() == Operator.MINUS
                && minus.left() instanceof ExpressionNode.Numeral first
                && first.value().signum() > 0) {
            throw low.error("spec.dash-for-range");
        }
        int digits = line.take("digits") ? smallConstant(line, binder, 1, 100) : 0;
        int leastDecimals = 0;
        int decimals = 0;
        if (line.take("decimals")) {
            leastDecimals = smallConstant(line, binder, 0, MAX_DECIMALS);
            decimals = line.take("..") ? smallConstant(line, binder, leastDecimals, MAX_DECIMALS) : leastDecimals;
        } else if (!isWhole(least) || !isWhole(most)) {
            throw low.error("spec.needs-decimals");
        }
        var format = new NumberFormat(digits, leastDecimals, decimals);
        return scope.newNumber(declaration.name, level, least, most, format, line.excerptFrom(declaration.start));
    }

    private static boolean isWhole(Term bound) {
        return !(bound instanceof Constant) || bound.isIntegral();
    }

    private List<LayoutStep> declared(Declaration declaration, Field field) {
        scope.declare(declaration.name, new VariableReference(field.variable()), declaration.owner, declaration.place);
        var steps = new ArrayList<LayoutStep>(List.of(field));
        formula(declaration, field.variable(), field.variable().level()).ifPresent(steps::add);
        return steps;
    }

    /** Parses {@code = EXPRESSION}, if it comes next, as a constraint in the rows of {@code context}. */
    private Optional<LayoutStep> formula(Declaration declaration, Variable variable, NestingLevel context) {
        if (!line.take("=")) {
            return Optional.empty();
        }
        var target = new VariableReference(variable);
        var value =
                new ExpressionBinder(scope, variable.level(), false).formula(ExpressionParser.arithmetic(line), target);
        var equality = ForAllRows.of(new RelationalExpression(target, Relation.EQUAL, value), context);
        return Optional.of(scope.stepOf(new Constraint(equality, context, line.excerptFrom(declaration.start))));
    }

    private Loop list(
            NestingLevel level,
            ExpressionNode least,
            @Nullable ExpressionNode most,
            String lengthName,
            int start,
            Function<NestingLevel, List<LayoutStep>> element) {
        if (++depth > StatementParser.MAX_NESTING) {
            throw line.error(Message.of("generator", "spec.too-deep", StatementParser.MAX_NESTING));
        }
        var binder = new ExpressionBinder(scope, level, false);
        var head = LoopHeader.of(binder, least, most, lengthName, line.excerptFrom(start))
                .withRowNumber(line, binder);
        line.expect("of");
        var body = element.apply(head.level());
        depth--;
        var separator = " ";
        if (line.take("separated")) {
            line.expect("by");
            separator = line.quoted();
        }
        var sentinel = most != null && line.take("until") ? line.quoted() : null;
        return new LoopHeader(head.level(), head.count(), head.length(), line.excerptFrom(start))
                .toLoop(Loop.Kind.LIST, body, separator, sentinel);
    }

    private List<LayoutStep> string(Declaration declaration, NestingLevel level) {
        boolean text = line.name().equals("text");
        line.expect("(");
        var least = ExpressionParser.arithmetic(line);
        var most = line.take("..") ? ExpressionParser.arithmetic(line) : null;
        line.expect(")");
        var binder = new ExpressionBinder(scope, level, false);
        int counter = line.position();
        if (line.take("as")) {
            // The counter is declared below, once the string's level exists.
            line.name();
            if (line.take("from")) {
                ExpressionParser.arithmetic(line);
            }
        }
        var characters = new LinkedHashSet<>(line.take("of") ? line.choices() : PRINTABLE);
        var source = line.excerptFrom(declaration.start);
        int end = line.position();
        line.rewind(counter);
        var head = LoopHeader.of(binder, least, most, "len(" + declaration.name + ")", source)
                .withRowNumber(line, binder);
        line.rewind(end);
        if (text) {
            characters.remove(" ");
            characters.add(" ");
        }
        if (characters.stream().anyMatch(word -> word.codePointCount(0, word.length()) != 1)
                || (text && characters.size() == 1)) {
            throw source.error(Message.of("generator", "spec.bad-characters"));
        }

        var field = scope.newChoice(declaration.name, head.level(), List.copyOf(characters), true, source);
        scope.declare(declaration.name, new StringReference(field.variable()), declaration.owner, declaration.place);
        var string = head.toLoop(Loop.Kind.STRING, List.of(field), "", null);
        var spaced = new ArrangementProperty(
                ArrangementProperty.Kind.SPACED, new RowTraversal(List.of(head.level()), level), field.variable());
        var steps = new ArrayList<LayoutStep>(List.of(string));
        formula(declaration, field.variable(), level).ifPresent(steps::add);
        if (text) {
            steps.add(new Constraint(spaced, level, source));
        }
        return steps;
    }

    /** Reads a constant integer within bounds. */
    static int smallConstant(LineScanner line, ExpressionBinder binder, int least, int most) {
        var node = ExpressionParser.arithmetic(line);
        if (binder.number(node) instanceof Constant constant
                && constant.fitsLong()
                && constant.value().longValue() >= least
                && constant.value().longValue() <= most) {
            return constant.value().intValue();
        }
        throw node.error("spec.small-constant", least, most);
    }
}
