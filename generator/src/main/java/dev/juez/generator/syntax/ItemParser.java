package dev.juez.generator.syntax;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.data.Level;
import dev.juez.generator.data.Sweep;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Read;
import dev.juez.generator.expression.Spelled;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.Rule;
import dev.juez.generator.layout.Step;
import dev.juez.generator.property.Arranged;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what stands on one line of the input: {@code N: 1..1000, "to", a: N of {L, R}}. */
final class ItemParser {
    private static final int MAX_DECIMALS = 30;
    private static final List<String> PRINTABLE =
            IntStream.rangeClosed('!', '~').mapToObj(Character::toString).toList();

    private final Line line;
    private final Scope scope;
    private int depth;

    /** A name about to be declared in the rows of {@code owner}, and where its item starts on the line. */
    private record Naming(String name, Place place, Level owner, int start) {}

    ItemParser(Line line, Scope scope) {
        this.line = line;
        this.scope = scope;
    }

    /** Items with commas between them, which stand for spaces. */
    List<Step> items(Level level) {
        var steps = new ArrayList<Step>();
        do {
            if (!steps.isEmpty()) {
                refuseOpenList(steps.get(steps.size() - 1));
                steps.add(Step.Mark.GAP);
            }
            item(level, steps);
        } while (line.take(","));
        return steps;
    }

    private void refuseOpenList(Step last) {
        if (last instanceof Loop list
                && list.kind() == Loop.Kind.LIST
                && list.length() != null
                && list.sentinel() == null
                && list.separator().text().equals(" ")) {
            throw list.source().error(Message.of("generator", "spec.open-list-not-last"));
        }
    }

    /** Values with quoted text between them, and no space but what the quotes hold. */
    private void item(Level level, List<Step> steps) {
        boolean valueMayFollow = true;
        boolean empty = true;
        while (true) {
            var quoted = line.takeQuoted();
            if (quoted.isPresent()) {
                steps.add(new Step.Literal(quoted.get()));
                valueMayFollow = true;
            } else if (valueMayFollow && line.seesDeclaration()) {
                declarations(level, steps);
                valueMayFollow = false;
            } else if (empty) {
                steps.add(group(level));
                valueMayFollow = false;
            } else if (line.seesDeclaration()) {
                throw line.error(Message.of("generator", "spec.missing-comma"));
            } else {
                return;
            }
            empty = false;
        }
    }

    /** {@code u, v: 1..N} declares each name with the same words. */
    private void declarations(Level level, List<Step> steps) {
        int start = line.position();
        var namings = new ArrayList<Naming>();
        do {
            var place = line.place();
            namings.add(new Naming(line.name(), place, level, start));
        } while (line.take(","));
        line.expect(":");
        int type = line.position();
        for (int i = 0; i < namings.size(); i++) {
            if (i > 0) {
                refuseOpenList(steps.get(steps.size() - 1));
                steps.add(Step.Mark.GAP);
            }
            line.rewind(type);
            steps.addAll(type(namings.get(i), level));
        }
    }

    /** {@code N of (x: 1..9, y: 1..9)}. */
    private Step group(Level level) {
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

    private List<Step> type(Naming naming, Level level) {
        if (line.sees("{", "[")) {
            boolean characters = line.sees("[");
            return declared(
                    naming, scope.newChoice(naming.name, level, line.choices(), characters, line.since(naming.start)));
        }
        if (line.sees("string", "text") && line.hasAhead("^\\w+\\s*\\(")) {
            return string(naming, level);
        }
        if (line.hasAhead("^\\(\\s*\\p{L}[\\p{L}\\p{N}_,\\s]*:")) {
            throw line.error(Message.of("generator", "spec.named-group", naming.name));
        }
        var low = ExpressionParser.arithmetic(line);
        var high = line.take("...", "..", "…") ? ExpressionParser.arithmetic(line) : null;
        if (line.sees("of", "as")) {
            return List.of(
                    list(level, low, high, "len(" + naming.name + ")", naming.start, inner -> type(naming, inner)));
        }
        var binder = new Binder(scope, level, false);
        var least = binder.single(low);
        var most = high == null ? least : binder.single(high);
        if (high == null
                && low instanceof Node.Operation minus
                && minus.operator() == Operator.MINUS
                && minus.left() instanceof Node.Numeral first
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
        return declared(
                naming,
                scope.newNumber(
                        naming.name, level, least, most, leastDecimals, decimals, digits, line.since(naming.start)));
    }

    private static boolean isWhole(Term bound) {
        return !(bound instanceof Constant) || bound.isIntegral();
    }

    private List<Step> declared(Naming naming, Field field) {
        scope.declare(naming.name, new Read(field.variable()), naming.owner, naming.place);
        return List.of(field);
    }

    private Loop list(
            Level level,
            Node least,
            @Nullable Node most,
            String lengthName,
            int start,
            Function<Level, List<Step>> element) {
        if (++depth > SpecParser.MAX_NESTING) {
            throw line.error(Message.of("generator", "spec.too-deep", SpecParser.MAX_NESTING));
        }
        var binder = new Binder(scope, level, false);
        var head = Repetition.of(binder, least, most, lengthName, line.since(start))
                .numbered(line, binder);
        line.expect("of");
        var body = element.apply(head.level());
        depth--;
        var separator = " ";
        if (line.take("separated")) {
            line.expect("by");
            separator = line.quoted();
        }
        var sentinel = most != null && line.take("until") ? line.quoted() : null;
        return new Repetition(head.level(), head.count(), head.length(), line.since(start))
                .loop(Loop.Kind.LIST, body, separator, sentinel);
    }

    private List<Step> string(Naming naming, Level level) {
        boolean text = line.name().equals("text");
        line.expect("(");
        var least = ExpressionParser.arithmetic(line);
        var most = line.take("..") ? ExpressionParser.arithmetic(line) : null;
        line.expect(")");
        var characters = new LinkedHashSet<>(line.take("of") ? line.choices() : PRINTABLE);
        var source = line.since(naming.start);
        if (text) {
            characters.remove(" ");
            characters.add(" ");
        }
        if (characters.stream().anyMatch(word -> word.codePointCount(0, word.length()) != 1)
                || (text && characters.size() == 1)) {
            throw source.error(Message.of("generator", "spec.bad-characters"));
        }
        var head = Repetition.of(new Binder(scope, level, false), least, most, "len(" + naming.name + ")", source);
        var field = scope.newChoice(naming.name, head.level(), List.copyOf(characters), true, source);
        scope.declare(naming.name, new Spelled(field.variable()), naming.owner, naming.place);
        var string = head.loop(Loop.Kind.STRING, List.of(field), "", null);
        var spaced = new Arranged(Arranged.Kind.SPACED, new Sweep(List.of(head.level()), level), field.variable());
        return text ? List.of(string, new Rule(spaced, level, source)) : List.of(string);
    }

    /** Reads a constant integer within bounds. */
    static int smallConstant(Line line, Binder binder, int least, int most) {
        var node = ExpressionParser.arithmetic(line);
        if (binder.number(node) instanceof Constant constant
                && constant.isNarrow()
                && constant.value().longValue() >= least
                && constant.value().longValue() <= most) {
            return constant.value().intValue();
        }
        throw node.error("spec.small-constant", least, most);
    }
}
