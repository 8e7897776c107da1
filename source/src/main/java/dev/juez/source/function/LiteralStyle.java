package dev.juez.source.function;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How a language writes values.
 *
 * @param open what starts a list
 * @param close what ends it
 */
public record LiteralStyle(String yes, String no, String nothing, String open, String close) {
    /** The style of answer files and of reports, which {@link LiteralReader} reads back. */
    public static final LiteralStyle NEUTRAL = new LiteralStyle("true", "false", "null", "[", "]");

    /** Beyond this many zeros, a real is written with an exponent. */
    private static final int MAX_ZEROS = 20;

    /** The same style with other brackets. */
    public LiteralStyle withBrackets(String otherOpen, String otherClose) {
        return new LiteralStyle(yes, no, nothing, otherOpen, otherClose);
    }

    /** A whole value. */
    public String write(FunctionValue value) {
        return write(value, Integer.MAX_VALUE);
    }

    /** A value, cut short with an ellipsis if it is longer than so many characters. */
    public String write(FunctionValue value, int longest) {
        var text = new StringBuilder();
        append(value, text, longest);
        return text.length() <= longest
                ? text.toString()
                : text.substring(0, text.offsetByCodePoints(longest, -1)) + "…";
    }

    /** A call, in which each argument is cut to so many characters. */
    public String writeCall(String name, List<FunctionValue> arguments, int longest) {
        return arguments.stream().map(each -> write(each, longest)).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private void append(FunctionValue value, StringBuilder text, int longest) {
        if (value instanceof FunctionValue.Items list) {
            text.append(open);
            for (int at = 0; at < list.items().size() && text.length() <= longest; at++) {
                append(list.items().get(at), text.append(at == 0 ? "" : ", "), longest);
            }
            text.append(close);
        } else if (value instanceof FunctionValue.Numeric numeric) {
            text.append(
                    numeric.real() ? real(numeric.number()) : numeric.number().toBigInteger());
        } else if (value instanceof FunctionValue.Text string) {
            text.append('"');
            string.text().chars().limit(longest).forEach(each -> text.append(escaped((char) each)));
            text.append('"');
        } else if (value instanceof FunctionValue.Bool bool) {
            text.append(bool.truth() ? yes : no);
        } else {
            text.append(value instanceof FunctionValue.Other other ? other.printed() : nothing);
        }
    }

    private static String real(BigDecimal number) {
        var shortest = number.stripTrailingZeros();
        if (Math.abs(shortest.scale()) > MAX_ZEROS + shortest.precision()) {
            return shortest.toString();
        }
        return shortest.setScale(Math.max(1, shortest.scale())).toPlainString();
    }

    private static String escaped(char character) {
        return switch (character) {
            case '"', '\\' -> "\\" + character;
            case '\n' -> "\\n";
            case '\t' -> "\\t";
            default ->
                character < ' ' ? String.format(Locale.ROOT, "\\u%04x", (int) character) : String.valueOf(character);
        };
    }
}
