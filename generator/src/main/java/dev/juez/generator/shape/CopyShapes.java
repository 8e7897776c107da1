package dev.juez.generator.shape;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Shapes that copy from an earlier column, such as a pattern that occurs in its text or queries for values that exist.
 */
public final class CopyShapes {
    public static final ColumnShape COPY = copyShape("copy", 3, s -> s.fill(i -> sourceAt(s, i)));

    public static final List<ColumnShape> ALL = List.of(
            COPY,
            copyShape("reversed-copy", 2, s -> s.fill(i -> sourceAt(s, -1 - i))),
            copyShape("shuffled-copy", 2, s -> s.random.shuffle(s.draw(COPY).first)),
            copyShape("almost-copy", 3, s -> {
                int at = s.random.chance(50) ? s.length - 1 : s.random.below(s.length);
                s.draw(COPY).first[at] = s.randomOtherThan(s.first[at]);
            }),
            copyShape("slice", 3, s -> {
                int from =
                        s.random.below(s.source.length > s.length ? s.source.length - s.length + 1 : s.source.length);
                s.fill(i -> sourceAt(s, from + i));
            }),
            copyShape("last-slice", 2, s -> s.fill(i -> sourceAt(s, i - s.length))),
            copyShape("subsequence", 2, s -> {
                var places = Arrays.stream(s.random.permutation(Math.max(s.length, s.source.length)))
                        .limit(s.length)
                        .sorted()
                        .toArray();
                s.fill(i -> sourceAt(s, places[i]));
            }),
            copyShape("same-values", 3, s -> s.fill(i -> sourceAt(s, s.random.below(s.source.length)))),
            copyShape(
                    "nearby-values",
                    3,
                    s -> s.fill(i -> s.clamp(sourceAt(s, s.random.below(s.source.length)) + s.random.between(-1, 1)))));

    private CopyShapes() {}

    private static ColumnShape copyShape(String name, int weight, Consumer<ShapeBuffer> shapeChoice) {
        return new ColumnShape(
                name, weight, s -> (s.source.length == 0 ? SequenceShapes.RANDOM.algorithm() : shapeChoice).accept(s));
    }

    private static long sourceAt(ShapeBuffer s, int index) {
        return s.clamp(s.source[Math.floorMod(index, s.source.length)]);
    }
}
