package dev.juez.generator.parser;

import dev.juez.files.Message;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.ArrayList;
import java.util.List;

/** Declares the variables by which an output's spec reads the reference's answer, as {@code answer(K)} does. */
final class AnswerVariables {
    private static final NumberFormat REAL = new NumberFormat(0, 0, 12);

    private final SymbolTable scope;
    private final List<LayoutStep> pendingSteps = new ArrayList<>();

    AnswerVariables(SymbolTable scope) {
        this.scope = scope;
    }

    /**
     * Refuses a comparison with the answer in a list or a block of the output's own, whose rows the answer need not
     * have.
     */
    void requireMatchingRow(NestingLevel level, SpecExcerpt source) {
        for (var each = level; !scope.isOfInput(each); each = each.parent()) {
            boolean isBranch = scope.count(each) instanceof Indicator;
            if (!isBranch) {
                throw source.error(Message.of("generator", "spec.answer-in-loop"));
            }
        }
    }

    /** A variable for the value that a term has in the reference's answer. */
    Term declare(Term term, NestingLevel level, SpecExcerpt source) {
        requireMatchingRow(level, source);
        var range = term.range(scope);
        var format = term.isIntegral() ? NumberFormat.INTEGER : REAL;
        var field =
                scope.newNumber("answer", level, Constant.of(range.low()), Constant.of(range.high()), format, source);
        pendingSteps.add(new LayoutStep.FromAnswer(field, term));
        return new VariableReference(field.variable());
    }

    /** The steps that fill in the variables that were declared since the last call. */
    List<LayoutStep> takeSteps() {
        var steps = List.copyOf(pendingSteps);
        pendingSteps.clear();
        return steps;
    }
}
