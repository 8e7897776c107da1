package dev.juez.source.function;

import java.math.BigDecimal;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads values as JSON or Python writes them, such as {@code [3, 1.5, "a", 'b', True]}, and calls that have such values. */
public final class LiteralReader {
    private static final int MAX_DEPTH = 20;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:\\d{1,100000}+(\\.\\d{0,1000}+)?|(\\.\\d{1,1000}+))([eE][-+]?\\d{1,3}+)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\d_]*+");
    private static final Pattern BOOLEAN = Pattern.compile("(?i)(?:true|false)\\b");
    private static final Pattern RESULT_SIGN = Pattern.compile("->|→|=>|==?");
    private static final Pattern ESCAPE = Pattern.compile("u\\p{XDigit}{4}|[ntr\\\\'\"/]");

    private final String text;
    private int at;

    /** A call as it is written, with the result that follows it, if any does. */
    public record WrittenCall(String name, List<FunctionValue> arguments, Optional<FunctionValue> result) {}

    private LiteralReader(String text) {
        this.text = text;
    }

    /** The one value that a text holds; empty if it holds anything else. */
    public static Optional<FunctionValue> value(String text) {
        var reader = new LiteralReader(text);
        try {
            var value = reader.nextValue(0);
            reader.expectEnd();
            return Optional.of(value);
        } catch (ParseException notAValue) {
            return Optional.empty();
        }
    }

    /** Reads {@code name(arguments)}, or {@code name(arguments) -> result}. */
    public static WrittenCall call(String text) throws ParseException {
        var reader = new LiteralReader(text);
        var name = reader.take(WORD).orElseThrow(reader::failure).group();
        if (!reader.take('(')) {
            throw reader.failure();
        }
        var arguments = reader.itemsUpTo(')', 0);
        var result = reader.take(RESULT_SIGN).isPresent()
                ? Optional.of(reader.nextValue(0))
                : Optional.<FunctionValue>empty();
        reader.expectEnd();
        return new WrittenCall(name, arguments, result);
    }

    private FunctionValue nextValue(int depth) throws ParseException {
        for (var brackets : List.of("[]", "()", "{}")) {
            if (depth < MAX_DEPTH && take(brackets.charAt(0))) {
                return new FunctionValue.Items(itemsUpTo(brackets.charAt(1), depth + 1));
            }
        }
        for (var quotes : List.of("\"\"", "''", "“”", "‘’")) {
            if (take(quotes.charAt(0))) {
                return new FunctionValue.Text(textUpTo(quotes.charAt(1)));
            }
        }
        var number = take(NUMBER);
        if (number.isPresent()) {
            var found = number.get();
            boolean real = found.group(1) != null || found.group(2) != null || found.group(3) != null;
            return new FunctionValue.Numeric(new BigDecimal(found.group()), real);
        }
        return new FunctionValue.Bool(
                Boolean.parseBoolean(take(BOOLEAN).orElseThrow(this::failure).group()));
    }

    private List<FunctionValue> itemsUpTo(char closer, int depth) throws ParseException {
        var items = new ArrayList<FunctionValue>();
        while (!take(closer)) {
            items.add(nextValue(depth));
            if (take(closer)) {
                break;
            } else if (!take(',')) {
                throw failure();
            }
        }
        return items;
    }

    private String textUpTo(char quote) throws ParseException {
        var read = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == quote) {
                return read.toString();
            }
            read.append(next == '\\' ? escaped() : next);
        }
        throw failure();
    }

    private char escaped() throws ParseException {
        var escape = ESCAPE.matcher(text).region(at, text.length());
        if (!escape.lookingAt()) {
            throw failure();
        }
        at = escape.end();
        return switch (escape.group().charAt(0)) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case 'r' -> '\r';
            case 'u' -> (char) Integer.parseInt(escape.group().substring(1), 16);
            default -> escape.group().charAt(0);
        };
    }

    private boolean take(char symbol) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == symbol;
        at += found ? 1 : 0;
        return found;
    }

    private Optional<Matcher> take(Pattern pattern) {
        skipSpaces();
        var found = Optional.of(pattern.matcher(text).region(at, text.length())).filter(Matcher::lookingAt);
        found.ifPresent(match -> at = match.end());
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private void expectEnd() throws ParseException {
        skipSpaces();
        if (at < text.length()) {
            throw failure();
        }
    }

    private ParseException failure() {
        return new ParseException("not a value", at);
    }
}
