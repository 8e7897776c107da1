package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses a spec's blocks and keywords. Afterwards it can parse conditions that use the spec's names. */
public final class SpecParser {
    static final int MAX_NESTING = 8;
    private static final int MAX_LINES = 500;
    private static final List<String> KEYWORDS =
            List.of("repeat", "require", "either", "const", "if", "hidden", "optional");

    private final SymbolTable scope = new SymbolTable();
    private final Deque<LineScanner> lines = new ArrayDeque<>();
    private final InputLayout layout;
    private @Nullable SpecExcerpt untilEnd;
    private int nesting;
    private boolean finalNewlineOptional;

    public SpecParser(Path file, String text) {
        var body = parseFile(file, text);
        var whole = new SpecExcerpt("", Place.of(file));
        scope.complete();
        layout = new InputLayout(
                new LoopHeader(scope.root(), Constant.of(1), null, whole).toLoop(Loop.Kind.LINES, body, "", null),
                finalNewlineOptional);
    }

    /** Parses the spec of an output, which sees the input's names. Afterwards this parser serves for nothing else. */
    public OutputLayout continueWithOutput(Path file, String text) {
        scope.beginOutput();
        untilEnd = null;
        var steps = parseFile(file, text);
        return new OutputLayout(layout, steps, scope.allLevels(), scope.allVariables(), scope);
    }

    private List<LayoutStep> parseFile(Path file, String text) {
        var typed = text.lines().iterator();
        for (int number = 1; typed.hasNext(); number++) {
            var content = typed.next();
            var line = new LineScanner(content, new Place(file, number, 1, content));
            if (!line.atEnd() && lines.add(line) && lines.size() > MAX_LINES) {
                throw line.error(Message.of("generator", "spec.too-many-lines", MAX_LINES));
            }
        }
        var body = lines.isEmpty() ? List.<LayoutStep>of() : block(scope.root(), -1);
        if (describesNoText(body)) {
            throw new BadInputException(Place.of(file), Message.of("generator", "spec.empty"));
        }
        return body;
    }

    public InputLayout layout() {
        return layout;
    }

    /** The ranges that the spec declares. */
    public VariableRanges declared() {
        return scope;
    }

    /** What a name of the spec stands for. {@code place} locates the name, for errors. */
    public Operand operandNamed(String name, Place place) {
        var operand = scope.find(new ExpressionNode.Name(place, name, List.of()));
        refuseHidden(operand, place);
        return operand;
    }

    /** Parses a condition on the whole input. {@code start} locates its text, for errors. */
    public Constraint condition(String expression, Place start) {
        var condition = constraint(new LineScanner(expression.replace('\n', ' '), start), scope.root());
        refuseHidden(condition.predicate(), start);
        return condition;
    }

    private void refuseHidden(Expression expression, Place place) {
        if (scope.readsHidden(expression)) {
            throw new BadInputException(place, Message.of("generator", "spec.hidden-outside"));
        }
    }

    private static boolean describesNoText(List<LayoutStep> steps) {
        return steps.stream().allMatch(step -> step instanceof Constraint || step instanceof LayoutStep.Hidden);
    }

    /** Parses the following lines that are indented further than {@code outer}. */
    private List<LayoutStep> block(NestingLevel level, int outer) {
        var steps = new ArrayList<LayoutStep>();
        int indent = lines.element().indent();
        while (continues(outer, indent)) {
            statement(lines.remove(), level, steps);
        }
        return steps;
    }

    private boolean continues(int outer, int indent) {
        var next = lines.peek();
        if (next != null && next.indent() > outer && next.indent() != indent) {
            throw next.error(Message.of("generator", "spec.indentation"));
        }
        return next != null && next.indent() > outer;
    }

    private void statement(LineScanner line, NestingLevel level, List<LayoutStep> steps) {
        int start = line.position();
        boolean keyword = !line.nextIsDeclaration();
        if (keyword && line.take("require")) {
            var constraint = constraint(line, level);
            if (scope.isInOutput()) {
                refuseHidden(constraint.predicate(), constraint.source().place());
            }
            steps.addAll(scope.takeValuesFromAnswer());
            steps.add(scope.stepOf(constraint));
        } else if (keyword && scope.isInOutput() && line.nextIs("minimize", "maximize")) {
            steps.add(objective(line, level, start));
        } else if ((keyword || line.hasAhead("^hidden\\s*:\\s*(#|$)"))
                && !scope.isDeclared("hidden")
                && !scope.isInOutput()
                && line.take("hidden")) {
            steps.add(hidden(line, level));
        } else if (keyword && line.take("const")) {
            constant(line, level);
        } else if (keyword && line.take("optional")) {
            if (!level.isRoot() || !line.take("final") || !line.take("newline")) {
                throw line.error(Message.of("generator", "spec.final-newline"));
            }
            line.expectEnd();
            finalNewlineOptional = true;
        } else if (untilEnd != null && level.isRoot()) {
            throw line.error(Message.of(
                    "generator", "spec.after-the-end", untilEnd.place().line()));
        } else if (keyword && line.take("repeat")) {
            steps.add(repeat(line, level, start));
        } else if (keyword && line.take("if")) {
            conditional(line, level, start, steps);
        } else if (line.take("either")) {
            steps.add(either(line, level, start));
        } else {
            refuseMisspeltKeyword(line);
            steps.addAll(new LineItemParser(line, scope).items(level));
            line.expectEnd();
            steps.add(LayoutStep.Whitespace.END_OF_LINE);
        }
        if (!scope.takeValuesFromAnswer().isEmpty()) {
            throw line.excerptFrom(start).error(Message.of("generator", "spec.answer-outside-require"));
        }
    }

    private LayoutStep objective(LineScanner line, NestingLevel level, int start) {
        boolean minimized = line.name().equals("minimize");
        var term = new ExpressionBinder(scope, level, false).scalar(ExpressionParser.arithmetic(line));
        var source = line.excerptFrom(start);
        line.expectEnd();
        refuseHidden(term, source.place());
        scope.requireMatchingRow(level, source);
        return new LayoutStep.Objective(term, minimized, source);
    }

    /** In an output's spec, the level of the input's block that has this many rows, if there is one. */
    private Optional<NestingLevel> inputBlockOf(Term count, NestingLevel level) {
        return layout.loops().stream()
                .filter(loop -> loop.kind() == Loop.Kind.LINES
                        && !loop.level().isRoot()
                        && loop.level().parent() == level)
                .filter(loop -> loop.count().equals(count)
                        || (count instanceof LengthTerm length && length.level() == loop.level()))
                .map(Loop::level)
                .findFirst();
    }

    /** Parses what follows {@code hidden}: one statement, or a colon and a block. */
    private LayoutStep hidden(LineScanner line, NestingLevel level) {
        var before = untilEnd;
        untilEnd = null;
        var hidden = scope.hide(() -> line.nextIs(":")
                ? body(line, level)
                : nested(line, () -> {
                    var steps = new ArrayList<LayoutStep>();
                    statement(line, level, steps);
                    return steps;
                }));
        untilEnd = before;
        return hidden;
    }

    private static void refuseMisspeltKeyword(LineScanner line) {
        int start = line.position();
        boolean item = line.nextIsDeclaration() || line.hasAhead("\\bof\\s*\\(");
        var word = line.takeName();
        line.rewind(start);
        if (line.nextIs("or", "else")) {
            throw line.error(Message.of("generator", "spec.stray-branch", word.orElseThrow()));
        }
        if (!item && word.filter(typed -> typed.length() > 3).isPresent()) {
            throw line.error(SpellingSuggestions.withSuggestion(
                    Message.of("generator", "spec.not-an-item"), word.get(), KEYWORDS));
        }
    }

    private Constraint constraint(LineScanner line, NestingLevel level) {
        int start = line.position();
        var node = ExpressionParser.condition(line);
        var source = line.excerptFrom(start);
        line.expectEnd();
        return new Constraint(new ExpressionBinder(scope, level, false).predicate(node), level, source);
    }

    private void constant(LineScanner line, NestingLevel level) {
        do {
            var place = line.place();
            var name = line.name();
            line.expect("=");
            var node = ExpressionParser.arithmetic(line);
            if (!(new ExpressionBinder(scope, level, false).number(node) instanceof Constant value)) {
                throw node.error("spec.not-constant");
            }
            scope.declare(name, value, level, place);
        } while (line.take(","));
        line.expectEnd();
    }

    private Loop repeat(LineScanner line, NestingLevel level, int start) {
        var binder = new ExpressionBinder(scope, level, false);
        if (line.nextIs("until")) {
            throw line.error(Message.of("generator", "spec.until-needs-range"));
        }
        var least = ExpressionParser.arithmetic(line);
        var most = line.take("..") ? ExpressionParser.arithmetic(line) : null;
        var source = line.excerptFrom(start);
        var followed = scope.isInOutput() && most == null
                ? inputBlockOf(binder.scalar(least), level)
                : Optional.<NestingLevel>empty();
        var head = followed.map(rows -> new LoopHeader(rows, scope.count(rows), null, source))
                .orElseGet(() -> LoopHeader.of(binder, least, most, "rows", source))
                .withRowNumber(line, binder);
        if (line.nextIs("until") != (most != null)) {
            throw line.error(Message.of("generator", "spec.until-needs-range"));
        }
        String sentinel = null;
        if (line.take("until")) {
            sentinel = line.take("end") ? null : line.quoted();
            head = head.withRowNumber(line, binder);
        }
        var body = body(line, head.level());
        if (describesNoText(body)) {
            throw head.source().error(Message.of("generator", "spec.only-rules"));
        }
        if (most != null && sentinel == null) {
            if (!level.isRoot()) {
                throw head.source().error(Message.of("generator", "spec.until-end-inside"));
            }
            untilEnd = head.source();
        }
        return head.toLoop(Loop.Kind.LINES, body, "", sentinel);
    }

    private void conditional(LineScanner line, NestingLevel level, int start, List<LayoutStep> steps) {
        var predicate = new ExpressionBinder(scope, level, false).predicate(ExpressionParser.condition(line));
        steps.add(branch(level, predicate, line.excerptFrom(start), inner -> body(line, inner)));
        var other = takeContinuation(line, "else");
        if (other != null) {
            steps.add(branch(level, new Negation(predicate), line.excerptFrom(start), inner -> body(other, inner)));
        }
    }

    /**
     * Parses {@code either}: blocks headed {@code either:} and {@code or:}, or one block in which each line is a
     * branch.
     */
    private LayoutStep either(LineScanner line, NestingLevel level, int start) {
        var source = line.excerptFrom(start);
        var following = lines.stream()
                .takeWhile(
                        next -> next.indent() > line.indent() || (next.indent() == line.indent() && next.nextIs("or")))
                .toList();
        long blocks = 1
                + following.stream()
                        .filter(next -> next.indent() == line.indent())
                        .count();
        long count = blocks > 1
                ? blocks
                : following.stream()
                        .filter(next -> next.indent() == following.get(0).indent() && !next.nextIs("require"))
                        .count();
        if (count < 2) {
            throw source.error(Message.of("generator", "spec.either-needs-two"));
        }
        var selector = scope.newNumber("either", level, Constant.of(0), Constant.of(count - 1), 0, 0, 0, source);
        if (blocks == 1) {
            line.expect(":");
            line.expectEnd();
        }
        var branches = new ArrayList<Loop>();
        for (int i = 0; i < count; i++) {
            var chosen = new RelationalExpression(
                    new VariableReference(selector.variable()), Relation.EQUAL, Constant.of(i));
            var head = i == 0 || blocks == 1 ? line : takeContinuation(line, "or");
            if (head == null
                    || (blocks == 1
                            && !continues(line.indent(), following.get(0).indent()))) {
                throw source.error(Message.of("generator", "spec.either-needs-two"));
            }
            branches.add(branch(
                    level,
                    chosen,
                    source,
                    inner -> blocks == 1 ? nested(line, () -> lineWithConstraints(line, inner)) : body(head, inner)));
        }
        if (branches.stream().anyMatch(branch -> branch.visible().isEmpty())) {
            throw source.error(Message.of("generator", "spec.only-rules"));
        }
        return new LayoutStep.Either(selector, branches);
    }

    private List<LayoutStep> lineWithConstraints(LineScanner header, NestingLevel level) {
        var steps = new ArrayList<LayoutStep>();
        do {
            statement(lines.remove(), level, steps);
        } while (!lines.isEmpty()
                && lines.element().indent() > header.indent()
                && lines.element().nextIs("require"));
        return steps;
    }

    /**
     * Takes the next line, positioned after its first word, if it has the same indentation and starts with
     * {@code word}.
     */
    private @Nullable LineScanner takeContinuation(LineScanner line, String word) {
        var next = lines.peek();
        return next != null && next.indent() == line.indent() && next.take(word) ? lines.remove() : null;
    }

    private Loop branch(
            NestingLevel level,
            BooleanExpression taken,
            SpecExcerpt source,
            Function<NestingLevel, List<LayoutStep>> body) {
        var count = new Indicator(taken);
        var head = new LoopHeader(scope.newLevel(level, count, source), count, null, source);
        return head.toLoop(Loop.Kind.BRANCH, body.apply(head.level()), "", null);
    }

    /** Parses what follows a header's colon: the rest of its line, and the indented lines below. */
    private List<LayoutStep> body(LineScanner header, NestingLevel level) {
        header.expect(":");
        return nested(header, () -> {
            var steps = new ArrayList<LayoutStep>();
            if (!header.atEnd()) {
                statement(header, level, steps);
            }
            if (!lines.isEmpty() && lines.element().indent() > header.indent()) {
                steps.addAll(block(level, header.indent()));
            }
            if (steps.isEmpty()) {
                throw header.error(Message.of("generator", "spec.empty-block"));
            }
            return steps;
        });
    }

    private List<LayoutStep> nested(LineScanner header, Supplier<List<LayoutStep>> inside) {
        if (++nesting > MAX_NESTING) {
            throw header.error(Message.of("generator", "spec.too-deep", MAX_NESTING));
        }
        var steps = inside.get();
        nesting--;
        return steps;
    }
}
