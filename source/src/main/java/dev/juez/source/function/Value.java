package dev.juez.source.function;

import java.math.BigDecimal;
import java.util.List;

/** An argument or a result of a function, in no language in particular. */
public sealed interface Value {
    /** What a function that returns nothing gives. */
    Value NOTHING = new Nothing();

    /** A finite number. {@code real} says that it was written, or typed, as one that may have decimals. */
    record Numeric(BigDecimal number, boolean real) implements Value {
        public static Numeric of(long integer) {
            return new Numeric(BigDecimal.valueOf(integer), false);
        }

        boolean isWhole() {
            return number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0;
        }
    }

    record Bool(boolean truth) implements Value {}

    record Text(String text) implements Value {}

    /** A list, an array or a tuple. */
    record Items(List<Value> items) implements Value {
        public static Items of(Value... items) {
            return new Items(List.of(items));
        }
    }

    record Nothing() implements Value {}

    /** A value that no exercise asks for, such as a set or not-a-number, as its language prints it. */
    record Other(String printed) implements Value {}
}
