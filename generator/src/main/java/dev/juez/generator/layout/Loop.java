package dev.juez.generator.layout;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one level, each laid out by the same steps.
 *
 * @param count the number of rows
 * @param length the hidden variable that {@code count} reads, when the input does not state the number of rows
 * @param body the steps that build a row
 * @param visible the steps that write or read a row: all but hidden values, and the constraints on them
 * @param separator the text between the rows of a list
 * @param sentinel the text after the last row, if that is what marks the end
 */
public record Loop(
        Kind kind,
        NestingLevel level,
        Term count,
        @Nullable Field length,
        List<LayoutStep> body,
        List<LayoutStep> visible,
        LayoutStep.Literal separator,
        LayoutStep.@Nullable Literal sentinel,
        SpecExcerpt source)
        implements LayoutStep {
    public enum Kind {
        LINES,
        LIST,
        STRING,
        BRANCH
    }

    /** The fields declared directly in this loop's rows, including hidden ones, in order. */
    public List<Field> fields() {
        var fields = new ArrayList<Field>();
        for (var step : body) {
            if (step instanceof Field field) {
                fields.add(field);
            } else if (step instanceof LayoutStep.Either either) {
                fields.add(either.selector());
            } else if (step instanceof Loop loop && loop.length != null) {
                fields.add(loop.length);
            }
        }
        return fields;
    }

    /** The variable that holds the characters, if this loop is a string. */
    public Variable characters() {
        return ((Field) body.get(0)).variable();
    }

    /** The loops nested directly in this one, in order. */
    public List<Loop> loops() {
        var loops = new ArrayList<Loop>();
        for (var step : body) {
            if (step instanceof Loop loop) {
                loops.add(loop);
            } else if (step instanceof LayoutStep.Either either) {
                loops.addAll(either.branches());
            }
        }
        return loops;
    }
}
