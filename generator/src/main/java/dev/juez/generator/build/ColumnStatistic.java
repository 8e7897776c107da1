package dev.juez.generator.build;

import dev.juez.files.Message;
import dev.juez.generator.random.SeededRandom;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A way to derive a scalar from a column, such as a search target that is present or a capacity that just fits. */
public enum ColumnStatistic {
    ELEMENT,
    GREATEST,
    LEAST,
    LAST,
    TOTAL,
    HALF_TOTAL,
    TWO_ELEMENTS,
    STRETCH,
    SUBSET;

    /** The word for this statistic in a case's name. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message description(String variable, String column) {
        return Message.of("generator", "statistic." + label(), variable, column);
    }

    /** The statistic of a non-empty column. It is sometimes off by one on purpose, to test both sides of a boundary. */
    BigInteger compute(long[] column, SeededRandom random) {
        int n = column.length;
        int one = random.below(n);
        int other = random.below(n);
        var value = switch (this) {
            case ELEMENT -> sum(column, i -> i == one);
            case GREATEST -> BigInteger.valueOf(Arrays.stream(column).max().orElseThrow());
            case LEAST -> BigInteger.valueOf(Arrays.stream(column).min().orElseThrow());
            case LAST -> sum(column, i -> i == n - 1);
            case TOTAL -> sum(column, i -> true);
            case HALF_TOTAL -> sum(column, i -> true).shiftRight(1);
            case TWO_ELEMENTS -> BigInteger.valueOf(column[one] + column[other]);
            case STRETCH -> sum(column, i -> i >= Math.min(one, other) && i <= Math.max(one, other));
            case SUBSET -> sum(column, i -> random.chance(50));
        };
        return value.add(BigInteger.valueOf(random.chance(70) ? 0 : random.between(-1, 1)));
    }

    private static BigInteger sum(long[] column, IntPredicate taken) {
        return IntStream.range(0, column.length)
                .filter(taken)
                .mapToObj(i -> BigInteger.valueOf(column[i]))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }
}
