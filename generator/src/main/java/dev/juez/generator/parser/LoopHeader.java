package dev.juez.generator.parser;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The header of a loop, list or string: {@code COUNT} or {@code LEAST..MOST}, then optionally {@code as NAME from
 * FIRST}.
 *
 * @param length the hidden variable that holds the count, when the spec gives only a range for it
 */
record LoopHeader(NestingLevel level, Term count, @Nullable Field length, SpecExcerpt source) {
    /**
     * Declares the level for a header whose count has just been parsed. {@code name} names its hidden length variable.
     */
    static LoopHeader of(
            ExpressionBinder binder,
            ExpressionNode least,
            @Nullable ExpressionNode most,
            String name,
            SpecExcerpt source) {
        var scope = binder.scope();
        var count = binder.requireLong(least, binder.scalar(least));
        Field length = null;
        if (most != null) {
            var atLeast = binder.arithmetic(least, Operator.MAX, count, Constant.of(0));
            length = scope.newInteger(
                    name, binder.context(), atLeast, binder.requireLong(most, binder.scalar(most)), source);
            count = new VariableReference(length.variable());
        }
        if (count.range(scope).high().signum() < 0) {
            throw least.error("spec.negative-count");
        }
        return new LoopHeader(scope.newLevel(binder.context(), count, source), count, length, source);
    }

    /** Reads {@code as NAME from FIRST}, if it comes next. */
    LoopHeader withRowNumber(LineScanner line, ExpressionBinder binder) {
        if (line.take("as")) {
            var place = line.place();
            var name = line.name();
            long first = line.take("from") ? LineItemParser.smallConstant(line, binder, -1_000_000, 1_000_000) : 1;
            binder.scope().declare(name, new RowNumber(level, first), level, place);
        }
        return this;
    }

    private static Stream<LayoutStep> flattened(List<LayoutStep> steps) {
        return steps.stream()
                .flatMap(
                        step -> step instanceof LayoutStep.Hidden hidden ? flattened(hidden.steps()) : Stream.of(step));
    }

    Loop toLoop(Loop.Kind kind, List<LayoutStep> body, String separator, @Nullable String sentinel) {
        var end = sentinel == null ? null : new LayoutStep.Literal(sentinel);
        var visible = body.stream()
                .filter(step -> !(step instanceof LayoutStep.Hidden))
                .toList();
        return new Loop(
                kind,
                level,
                count,
                length,
                flattened(body).toList(),
                visible,
                new LayoutStep.Literal(separator),
                end,
                source);
    }
}
