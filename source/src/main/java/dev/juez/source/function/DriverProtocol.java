package dev.juez.source.function;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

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
    private static final String CALL_MARK = MARK + "call\n";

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

    private DriverProtocol() {}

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
        int lastAt = output.lastIndexOf(MARK);
        var ending = lastAt < 0 ? Ending.NONE : endingAt(output, lastAt + MARK.length());
        var results = ending == Ending.RETURNED
                ? new DriverValueReader(output, output.indexOf('\n', lastAt + 1) + 1).nextList()
                : List.<FunctionValue>of();
        int callAt = output.lastIndexOf(CALL_MARK);
        if (callAt < 0) {
            return new Reply(ending, List.of(), "", results);
        }
        var reader = new DriverValueReader(output, callAt + CALL_MARK.length());
        var call = reader.nextList();
        int printedFrom = reader.position();
        int printedTo = lastAt > callAt ? lastAt : bytes.length;
        var printed = printedFrom > printedTo ? "" : new String(bytes, printedFrom, printedTo - printedFrom, UTF_8);
        return new Reply(ending, call, printed, results);
    }

    private static Ending endingAt(String output, int wordAt) {
        return Stream.of(Ending.values())
                .filter(each -> output.regionMatches(
                        true, wordAt, each.name() + "\n", 0, each.name().length() + 1))
                .findFirst()
                .orElse(Ending.NONE);
    }
}
