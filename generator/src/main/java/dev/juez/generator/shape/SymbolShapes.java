package dev.juez.generator.shape;

import java.util.function.IntPredicate;

/** Shapes that place given symbols of a small alphabet. A symbol is named by its position in the column's range. */
public final class SymbolShapes {
    private SymbolShapes() {}

    public static ColumnShape alone(int symbol) {
        return repeating(symbol, symbol);
    }

    public static ColumnShape onlyFirst(int symbol) {
        return new ColumnShape("outlier-first", 1, s -> place(s, symbol, i -> i == 0));
    }

    public static ColumnShape onlyLast(int symbol) {
        return new ColumnShape("outlier-last", 1, s -> place(s, symbol, i -> i == s.length - 1));
    }

    public static ColumnShape never(int symbol) {
        return new ColumnShape("one-missing", 1, s -> place(s, symbol, i -> false));
    }

    /** These symbols over and over. */
    public static ColumnShape repeating(int... symbols) {
        return new ColumnShape("periodic", 1, s -> s.fill(i -> s.clamp(s.low + symbols[i % symbols.length])));
    }

    private static void place(ShapeBuffer s, int symbol, IntPredicate isAt) {
        long value = s.clamp(s.low + symbol);
        s.fill(i -> isAt.test(i) ? value : s.randomOtherThan(value));
    }
}
