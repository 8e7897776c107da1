package dev.juez.generator.layout;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableRanges;
import java.util.List;

/**
 * A parsed output spec. Its levels and variables are numbered on from those of the input's. A {@code repeat} with the count
 * of one of the input's has that one's level, so that each of its rows sees the values of the same row of the input.
 *
 * @param levels the input's, and then the output's own
 * @param variables likewise
 */
public record OutputLayout(
        InputLayout input,
        List<LayoutStep> steps,
        List<NestingLevel> levels,
        List<Variable> variables,
        VariableRanges declared) {
    /** Room for the values of an input and an output. */
    public InputValues newValues() {
        return new InputValues(levels, variables);
    }

    /** Whether a loop of the output goes over rows of the input. */
    public boolean followsInput(Loop loop) {
        return loop.level().id() < input.levels().size();
    }

    /** Whether the output has nothing to read after this step. */
    public boolean endsWith(LayoutStep step) {
        return steps.stream()
                .filter(each -> each instanceof Field
                        || each instanceof Loop
                        || each instanceof LayoutStep.Literal
                        || each instanceof LayoutStep.Either)
                .reduce((earlier, later) -> later)
                .filter(step::equals)
                .isPresent();
    }

    /** Whether a branch is fixed text alone, such as {@code "-1"}, which says that there is no solution. */
    public static boolean saysNoSolution(LayoutStep.Either either, int branch) {
        return isFixedText(either.branches().get(branch))
                && !either.branches().stream().allMatch(OutputLayout::isFixedText);
    }

    private static boolean isFixedText(Loop branch) {
        return branch.fields().isEmpty() && branch.loops().isEmpty();
    }
}
