package dev.juez.generator.shape;

import dev.juez.generator.data.LongArrays;

/** Bracket sequences. The first two values of the range are an opening and a closing bracket, as are the next two. */
public final class BracketShapes {
    public static final ColumnShape MATCHED = new ColumnShape("brackets", 1, BracketShapes::draw);

    private BracketShapes() {}

    private static void draw(ShapeBuffer s) {
        int kinds = (int) Math.min(4, (s.high - s.low + 1) / 2);
        if (kinds == 0) {
            s.fill(i -> s.low);
            return;
        }
        boolean deep = s.random.chance(30);
        s.fill(i -> 2L * s.random.below(kinds) + (deep || s.random.chance(50) ? 0 : 1));
        balance(s.first);
        if (s.random.chance(25)) {
            LongArrays.swap(s.first, s.random.below(s.length), s.length - 1);
        }
        s.fill(i -> s.low + s.first[i]);
    }

    /**
     * Makes a sequence balanced with few changes. An even number opens a bracket, and the next odd number closes it.
     */
    public static void balance(long[] brackets) {
        var open = new long[brackets.length];
        int depth = 0;
        for (int i = 0; i < brackets.length; i++) {
            if (depth > 0 && (brackets[i] % 2 == 1 || depth >= brackets.length - i)) {
                brackets[i] = open[--depth] + 1;
            } else {
                brackets[i] -= brackets[i] % 2;
                open[depth++] = brackets[i];
            }
        }
    }
}
