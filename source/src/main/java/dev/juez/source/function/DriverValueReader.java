package dev.juez.source.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads values as {@link DriverProtocol} writes them, from an output that the student's code may have filled with anything. */
final class DriverValueReader {
    private static final int MAX_DEPTH = 20;
    private static final int MAX_VALUES = 5_000_000;
    private static final int MAX_NUMBER_LENGTH = 100_000;

    private final String output;
    private int at;
    private int valuesRead;

    /** @param output with one character for each byte */
    DriverValueReader(String output, int start) {
        this.output = output;
        at = start;
    }

    /** The offset after what has been read. */
    int position() {
        return at;
    }

    /** The list that comes next; empty if it is malformed or too large. */
    List<FunctionValue> nextList() {
        try {
            return next(0) instanceof FunctionValue.Items list ? list.items() : List.of();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    private FunctionValue next(int depth) {
        int end = output.indexOf('\n', at);
        if (end <= at || depth > MAX_DEPTH || ++valuesRead > MAX_VALUES) {
            throw new IllegalArgumentException("not a value");
        }
        char kind = output.charAt(at);
        var rest = output.substring(at + 1, end);
        at = end + 1;
        return switch (kind) {
            case 'i', 'r' -> number(rest, kind == 'r');
            case 'b' -> new FunctionValue.Bool(rest.equals("1"));
            case 's' -> new FunctionValue.Text(new String(HexFormat.of().parseHex(rest), UTF_8));
            case 'o' -> new FunctionValue.Other(new String(HexFormat.of().parseHex(rest), UTF_8));
            case '[' -> {
                var items = new ArrayList<FunctionValue>();
                for (int left = Integer.parseInt(rest); left > 0; left--) {
                    items.add(next(depth + 1));
                }
                yield new FunctionValue.Items(items);
            }
            default -> FunctionValue.NOTHING;
        };
    }

    /** What is infinite, not a number or too long to compare is kept as its text, and so equals no number. */
    private static FunctionValue number(String text, boolean real) {
        if (text.length() > MAX_NUMBER_LENGTH) {
            return new FunctionValue.Other(text);
        }
        try {
            var number = new BigDecimal(text);
            return Math.abs((long) number.scale()) <= MAX_NUMBER_LENGTH
                    ? new FunctionValue.Numeric(number, real)
                    : new FunctionValue.Other(text);
        } catch (NumberFormatException notFinite) {
            return new FunctionValue.Other(text);
        }
    }
}
