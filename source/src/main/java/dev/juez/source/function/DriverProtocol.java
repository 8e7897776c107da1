package dev.juez.source.function;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What juez and a function's driver say to each other. A value is one line that starts with its kind: {@code i12},
 * {@code r0.5}, {@code b1}, {@code z} for nothing, {@code s} or {@code o} and the UTF-8 of a text or of any other value in
 * hexadecimal, or {@code [2} followed by that many values.
 *
 * <p>The driver reads one list from standard input: the function's name, its parameters' names, their types, the result's
 * type, the positions of the arguments that are to change, the arguments, and a list as long as the right result.
 *
 * <p>It shares standard output with the student's code, so each of its messages starts with {@link #MARK} and a word, and
 * has one value. A student gains nothing by forging one: she would still have to know the result.
 */
public final class DriverProtocol {
    private static final String MARK = "\n\u001ejuez ";
    private static final int DEEPEST = 20;
    private static final int MOST_VALUES = 5_000_000;
    private static final int LONGEST_NUMBER = 100_000;

    private final String output;
    private int at;
    private int values;

    /** The word of a driver's last message. */
    public enum Ending {
        /** With a list: what the function returned, and then each argument that was to change. */
        RETURNED,
        MISSING,
        PARAMETERS,
        /** An argument does not fit in the type of its parameter. */
        OVERFLOW,
        /** The function returns an array and not its length. */
        LENGTH,
        /** There was no last message. */
        NONE
    }

    /**
     * What a driver wrote.
     *
     * @param call from the message {@code call}: the function's name as the student spells it, and then each of its
     *     arguments. That is an integer for a length, or else a list: its position in the signature, the text before it, and
     *     its two brackets. With the name alone, the arguments are those of the signature
     * @param printed what the function printed while it ran
     */
    public record Reply(Ending ending, List<FunctionValue> call, String printed, List<FunctionValue> results) {}

    private DriverProtocol(String output, int at) {
        this.output = output;
        this.at = at;
    }

    /** The driver's input. {@code rightResult} is for drivers that need its length, and none of its items is sent. */
    public static byte[] request(
            FunctionDeclaration function, List<FunctionValue> arguments, Optional<FunctionValue> rightResult) {
        var text = new StringBuilder();
        append(
                FunctionValue.Items.of(
                        new FunctionValue.Text(FunctionDeclaration.folded(function.name())),
                        texts(function.parameters().stream().map(each -> FunctionDeclaration.folded(each.name()))),
                        texts(function.parameters().stream()
                                .map(each -> each.type().toString())),
                        new FunctionValue.Text(
                                function.returns().map(ValueType::toString).orElse("")),
                        new FunctionValue.Items(function.changed().stream()
                                .<FunctionValue>map(FunctionValue.Numeric::of)
                                .toList()),
                        new FunctionValue.Items(arguments),
                        rightResult.map(DriverProtocol::withoutItems).orElse(FunctionValue.NOTHING)),
                text);
        return text.toString().getBytes(ISO_8859_1);
    }

    private static FunctionValue texts(Stream<String> texts) {
        return new FunctionValue.Items(
                texts.<FunctionValue>map(FunctionValue.Text::new).toList());
    }

    private static FunctionValue withoutItems(FunctionValue value) {
        return value instanceof FunctionValue.Items list
                ? new FunctionValue.Items(
                        list.items().stream().map(DriverProtocol::withoutItems).toList())
                : FunctionValue.NOTHING;
    }

    private static void append(FunctionValue value, StringBuilder text) {
        if (value instanceof FunctionValue.Items list) {
            text.append('[').append(list.items().size()).append('\n');
            list.items().forEach(item -> append(item, text));
        } else if (value instanceof FunctionValue.Numeric numeric) {
            text.append(numeric.real() ? 'r' : 'i')
                    .append(
                            numeric.real() || numeric.number().scale() == 0
                                    ? numeric.number()
                                    : numeric.number().toBigInteger())
                    .append('\n');
        } else if (value instanceof FunctionValue.Text string) {
            text.append('s')
                    .append(HexFormat.of().formatHex(string.text().getBytes(UTF_8)))
                    .append('\n');
        } else {
            text.append(value instanceof FunctionValue.Bool bool ? (bool.truth() ? "b1\n" : "b0\n") : "z\n");
        }
    }

    /** Reads all that a run wrote on standard output, which may be anything. */
    public static Reply reply(byte[] bytes) {
        var output = new String(bytes, ISO_8859_1);
        int last = output.lastIndexOf(MARK);
        var ending = Stream.of(Ending.values())
                .filter(each -> last >= 0
                        && output.regionMatches(
                                true,
                                last + MARK.length(),
                                each + "\n",
                                0,
                                each.name().length() + 1))
                .findFirst()
                .orElse(Ending.NONE);
        int callAt = output.lastIndexOf(MARK + "call\n");
        var call = new DriverProtocol(output, callAt + (MARK + "call\n").length());
        var callItems = callAt < 0 ? List.<FunctionValue>of() : call.list();
        int printedTo = last > callAt ? last : bytes.length;
        var printed = callAt < 0 || call.at > printedTo ? "" : new String(bytes, call.at, printedTo - call.at, UTF_8);
        var results = ending == Ending.RETURNED
                ? new DriverProtocol(output, output.indexOf('\n', last + 1) + 1).list()
                : List.<FunctionValue>of();
        return new Reply(ending, callItems, printed, results);
    }

    /** The list that comes next; empty if it is malformed or too large. */
    private List<FunctionValue> list() {
        try {
            return next(0) instanceof FunctionValue.Items list ? list.items() : List.of();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    private FunctionValue next(int depth) {
        int end = output.indexOf('\n', at);
        if (end <= at || depth > DEEPEST || ++values > MOST_VALUES) {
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

    /** Infinity and not-a-number are no numbers, and equal none. */
    private static FunctionValue number(String text, boolean real) {
        try {
            var number = text.length() > LONGEST_NUMBER ? null : new BigDecimal(text);
            if (number != null && Math.abs((long) number.scale()) <= LONGEST_NUMBER) {
                return new FunctionValue.Numeric(number, real);
            }
        } catch (NumberFormatException notFinite) {
            return new FunctionValue.Other(text);
        }
        return new FunctionValue.Other(text);
    }
}
