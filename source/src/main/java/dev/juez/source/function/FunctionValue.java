package dev.juez.source.function;

import java.math.BigDecimal;
import java.util.List;

/** An argument or a result of a function, in no language in particular. */
public sealed interface FunctionValue {
    /** What a function that returns nothing gives. */
    FunctionValue NOTHING = new Nothing();

    /** A finite number. {@code real} says that it was written, or typed, as one that may have decimals. */
    record Numeric(BigDecimal number, boolean real) implements FunctionValue {
        public static Numeric of(long integer) {
            return new Numeric(BigDecimal.valueOf(integer), false);
        }

        boolean isWhole() {
            return number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0;
        }
    }

    record Bool(boolean truth) implements FunctionValue {}

    record Text(String text) implements FunctionValue {}

    /** A list, an array or a tuple. */
    record Items(List<FunctionValue> items) implements FunctionValue {
        public static Items of(FunctionValue... items) {
            return new Items(List.of(items));
        }
    }

    record Nothing() implements FunctionValue {}

    /** A value that no exercise asks for, such as a set or not-a-number, as its language prints it. */
    record Other(String printed) implements FunctionValue {}
}
