package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Parses {@code if} and {@code either} in the rows of {@code level}. Each branch becomes a loop of one row or none. */
record BranchParser(StatementParser statements, SpecLines lines, SymbolTable scope, NestingLevel level) {
    /** Parses {@code if}, and its {@code else} if it has one. */
    List<LayoutStep> conditional(LineScanner line, int start) {
        var predicate = new ExpressionBinder(scope, level, false).predicate(ExpressionParser.condition(line));
        var steps = new ArrayList<LayoutStep>();
        steps.add(branch(predicate, line.excerptFrom(start), inner -> statements.body(line, inner)));
        lines.takeContinuation(line, "else")
                .map(other -> branch(
                        new Negation(predicate), line.excerptFrom(start), inner -> statements.body(other, inner)))
                .ifPresent(steps::add);
        return steps;
    }

    /** Parses blocks headed {@code either:} and {@code or:}, or one block in which each line is a branch. */
    LayoutStep either(LineScanner line, int start) {
        var source = line.excerptFrom(start);
        var following = lines.remaining()
                .takeWhile(
                        next -> next.indent() > line.indent() || (next.indent() == line.indent() && next.nextIs("or")))
                .toList();
        long orBlocks = following.stream()
                .filter(next -> next.indent() == line.indent())
                .count();
        return orBlocks > 0 ? blocksAsBranches(line, 1 + orBlocks, source) : linesAsBranches(line, following, source);
    }

    private LayoutStep blocksAsBranches(LineScanner line, long count, SpecExcerpt source) {
        var selector = newSelector(count, source);
        var branches = new ArrayList<Loop>();
        for (int i = 0; i < count; i++) {
            var header = i == 0 ? line : lines.takeContinuation(line, "or").orElseThrow(() -> tooFewBranches(source));
            branches.add(branch(isChosen(selector, i), source, inner -> statements.body(header, inner)));
        }
        return eitherOf(selector, branches);
    }

    private LayoutStep linesAsBranches(LineScanner header, List<LineScanner> block, SpecExcerpt source) {
        long count = block.stream()
                .filter(next -> next.indent() == block.get(0).indent() && !next.nextIs("require"))
                .count();
        if (count < 2) {
            throw tooFewBranches(source);
        }
        var selector = newSelector(count, source);
        header.expect(":");
        header.expectEnd();
        var branches = new ArrayList<Loop>();
        for (int i = 0; i < count; i++) {
            if (!lines.blockContinues(header.indent(), block.get(0).indent())) {
                throw tooFewBranches(source);
            }
            branches.add(branch(
                    isChosen(selector, i),
                    source,
                    inner -> statements.nested(header, () -> lineWithConstraints(header, inner))));
        }
        return eitherOf(selector, branches);
    }

    private List<LayoutStep> lineWithConstraints(LineScanner header, NestingLevel branchLevel) {
        var steps = new ArrayList<LayoutStep>();
        do {
            steps.addAll(statements.statement(lines.take(), branchLevel));
        } while (lines.peekInside(header.indent())
                .filter(next -> next.nextIs("require"))
                .isPresent());
        return steps;
    }

    /** The variable that holds the number of the branch that a row takes. */
    private Field newSelector(long branches, SpecExcerpt source) {
        return scope.newInteger("either", level, Constant.of(0), Constant.of(branches - 1), source);
    }

    private static BooleanExpression isChosen(Field selector, int branch) {
        return new RelationalExpression(
                new VariableReference(selector.variable()), Relation.EQUAL, Constant.of(branch));
    }

    private static LayoutStep eitherOf(Field selector, List<Loop> branches) {
        if (branches.stream().anyMatch(branch -> branch.visible().isEmpty())) {
            throw selector.source().error(Message.of("generator", "spec.only-rules"));
        }
        return new LayoutStep.Either(selector, branches);
    }

    private static BadInputException tooFewBranches(SpecExcerpt source) {
        return source.error(Message.of("generator", "spec.either-needs-two"));
    }

    private Loop branch(BooleanExpression taken, SpecExcerpt source, Function<NestingLevel, List<LayoutStep>> body) {

        var count = new Indicator(taken);
        var head = new LoopHeader(scope.newLevel(level, count, source), count, null, source);
        return head.toLoop(Loop.Kind.BRANCH, body.apply(head.level()), "", null);
    }
}
