package dev.juez.generator.build;

import dev.juez.generator.data.Variable;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.SequenceShapes;
import org.jspecify.annotations.Nullable;

/**
 * How to generate a column.
 *
 * @param partner a second column that the shape fills at the same time, such as an edge's other endpoint
 * @param source an earlier column that the shape copies from
 */
public record ShapeChoice(
        ColumnForm form,
        ColumnShape shape,
        ValueSubrange subrange,
        @Nullable Variable partner,
        @Nullable Variable source) {
    /** Uniformly random values from the whole range. */
    public static final ShapeChoice RANDOM = of(ColumnForm.SEQUENCE, SequenceShapes.RANDOM, ValueSubrange.WHOLE);

    public static ShapeChoice of(ColumnForm form, ColumnShape shape, ValueSubrange subrange) {
        return new ShapeChoice(form, shape, subrange, null, null);
    }

    public ShapeChoice withSubrange(ValueSubrange other) {
        return new ShapeChoice(form, shape, other, partner, source);
    }
}
