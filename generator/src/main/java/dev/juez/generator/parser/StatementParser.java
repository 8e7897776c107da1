package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses the blocks and statements of one file. It hands loops, branches and a line's items to their own parsers. */
final class StatementParser {
    static final int MAX_NESTING = 8;
    private static final List<String> KEYWORDS =
            List.of("repeat", "require", "either", "const", "if", "hidden", "optional");

    private final SpecLines lines;
    private final SymbolTable scope;
    private final List<Loop> inputLoops;

    /** The header of a loop that reads to the end of the file, after which no more text can be described. */
    private @Nullable SpecExcerpt untilEnd;

    private int nesting;
    private boolean finalNewlineOptional;

    /** @param inputLoops for an output's spec, the loops of the input's; otherwise empty */
    StatementParser(SpecLines lines, SymbolTable scope, List<Loop> inputLoops) {
        this.lines = lines;
        this.scope = scope;
        this.inputLoops = inputLoops;
    }

    List<LayoutStep> parseFile() {
        var body = block(scope.root(), -1);
        if (describesNoText(body)) {
            throw new BadInputException(Place.of(lines.file()), Message.of("generator", "spec.empty"));
        }
        return body;
    }

    /** Whether the file said {@code optional final newline}. */
    boolean isFinalNewlineOptional() {
        return finalNewlineOptional;
    }

    static boolean describesNoText(List<LayoutStep> steps) {
        return steps.stream().allMatch(step -> step instanceof Constraint || step instanceof LayoutStep.Hidden);
    }

    /** Parses the following lines that are indented further than {@code outer}. */
    private List<LayoutStep> block(NestingLevel level, int outer) {
        var steps = new ArrayList<LayoutStep>();
        int indent = lines.peekInside(outer).map(LineScanner::indent).orElse(outer);
        while (lines.blockContinues(outer, indent)) {
            steps.addAll(statement(lines.take(), level));
        }
        return steps;
    }

    /** Parses what follows a header's colon: the rest of its line, and the indented lines below. */
    List<LayoutStep> body(LineScanner header, NestingLevel level) {
        header.expect(":");
        return nested(header, () -> {
            var steps = new ArrayList<LayoutStep>(header.atEnd() ? List.of() : statement(header, level));
            steps.addAll(block(level, header.indent()));
            if (steps.isEmpty()) {
                throw header.error(Message.of("generator", "spec.empty-block"));
            }
            return steps;
        });
    }

    /** Parses something that is one level deeper, within the limit on nesting. */
    List<LayoutStep> nested(LineScanner header, Supplier<List<LayoutStep>> inside) {
        if (++nesting > MAX_NESTING) {
            throw header.error(Message.of("generator", "spec.too-deep", MAX_NESTING));
        }
        var steps = inside.get();
        nesting--;
        return steps;
    }

    List<LayoutStep> statement(LineScanner line, NestingLevel level) {
        int start = line.position();
        var steps = stepsOf(line, level, start);
        if (!scope.answerVariables().takeSteps().isEmpty()) {
            throw line.excerptFrom(start).error(Message.of("generator", "spec.answer-outside-require"));
        }
        return steps;
    }

    private List<LayoutStep> stepsOf(LineScanner line, NestingLevel level, int start) {
        // A variable may have a keyword's name, as in `const: 1..9`.
        boolean keyword = !line.nextIsDeclaration();
        boolean mayHide = !scope.isDeclared("hidden") && !scope.isInOutput();
        if (keyword && line.take("require")) {
            return requirement(line, level);
        } else if (keyword && scope.isInOutput() && line.nextIs("minimize", "maximize")) {
            return List.of(objective(line, level, start));
        } else if (mayHide && (keyword || line.hasAhead("^hidden\\s*:\\s*(#|$)")) && line.take("hidden")) {
            return List.of(hidden(line, level));
        } else if (keyword && line.take("const")) {
            constant(line, level);
            return List.of();
        } else if (keyword && line.take("optional")) {
            optionalFinalNewline(line, level);
            return List.of();
        } else if (untilEnd != null && level.isRoot()) {
            throw line.error(Message.of(
                    "generator", "spec.after-the-end", untilEnd.place().line()));
        } else if (keyword && line.take("repeat")) {
            return List.of(repeat(line, level, start));
        } else if (keyword && line.take("if")) {
            return new BranchParser(this, lines, scope, level).conditional(line, start);
        } else if (line.take("either")) {
            return List.of(new BranchParser(this, lines, scope, level).either(line, start));
        }
        refuseMisspeltKeyword(line);
        var steps = new ArrayList<>(new LineItemParser(line, scope).items(level));
        line.expectEnd();
        steps.add(LayoutStep.Whitespace.END_OF_LINE);
        return steps;
    }

    private List<LayoutStep> requirement(LineScanner line, NestingLevel level) {
        var constraint = new ExpressionBinder(scope, level, false).constraint(line);
        if (scope.isInOutput()) {
            scope.refuseHidden(constraint.predicate(), constraint.source().place());
        }
        var steps = new ArrayList<>(scope.answerVariables().takeSteps());
        steps.add(scope.stepOf(constraint));
        return steps;
    }

    private void optionalFinalNewline(LineScanner line, NestingLevel level) {
        if (!level.isRoot() || !line.take("final") || !line.take("newline")) {
            throw line.error(Message.of("generator", "spec.final-newline"));
        }
        line.expectEnd();
        finalNewlineOptional = true;
    }

    private Loop repeat(LineScanner line, NestingLevel level, int start) {
        var loop = new RepeatParser(this, scope, level, inputLoops).parse(line, start);
        if (loop.length() != null && loop.sentinel() == null) {
            if (!level.isRoot()) {
                throw loop.source().error(Message.of("generator", "spec.until-end-inside"));
            }
            untilEnd = loop.source();
        }
        return loop;
    }

    private LayoutStep objective(LineScanner line, NestingLevel level, int start) {
        boolean minimized = line.name().equals("minimize");
        var term = new ExpressionBinder(scope, level, false).scalar(ExpressionParser.arithmetic(line));
        var source = line.excerptFrom(start);
        line.expectEnd();
        scope.refuseHidden(term, source.place());
        scope.answerVariables().requireMatchingRow(level, source);
        return new LayoutStep.Objective(term, minimized, source);
    }

    /** Parses what follows {@code hidden}: one statement, or a colon and a block. */
    private LayoutStep hidden(LineScanner line, NestingLevel level) {
        var before = untilEnd;
        untilEnd = null;
        var hidden =
                scope.hide(() -> line.nextIs(":") ? body(line, level) : nested(line, () -> statement(line, level)));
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
}
