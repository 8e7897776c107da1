package dev.juez.formats.vpl;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates a POSIX extended expression, as the GNU C library reads it, into RE2's syntax. */
final class PosixPattern {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\[(\\^?+)(]?+(?:\\[:\\w++:]|[^]])*+)]|((?:[*+?]|\\{\\d*+,?\\d*+})++)|\\\\.|.");
    private static final Pattern BRACKET_PART = Pattern.compile("(?s)\\[:\\w++:]|\\[[.=]|.");

    private PosixPattern() {}

    /** @throws IllegalArgumentException if it has no translation */
    static String translate(String posix, String flags) {
        if (!flags.matches("[im ]*")) {
            throw new IllegalArgumentException(flags);
        }
        boolean byLine = flags.contains("m");
        var result = new StringBuilder(flags.contains("i") ? "(?i" : "(?").append(byLine ? "m)" : "s)");
        for (var token : TOKEN.matcher(posix).results().toList()) {
            var text = token.group();
            if (token.group(2) != null) {
                var negation = token.group(1);
                result.append('[')
                        .append(negation)
                        .append(bracket(token.group(2)))
                        .append(byLine && !negation.isEmpty() ? "\\n]" : "]");
            } else if (token.group(3) != null) {
                result.append(
                        repetition(text, token.start() == 0 || result.toString().matches("(?s).*(?<!\\\\)[(|^]")));
            } else if (text.equals("{")) {
                throw new IllegalArgumentException(text);
            } else {
                result.append(text.startsWith("\\") && text.length() > 1 ? escape(text.substring(1)) : text);
            }
        }
        return result.toString();
    }

    private static String repetition(String text, boolean repeatsNothing) {
        if (repeatsNothing || !text.matches("[*+?]+|\\{[\\d,]+}")) {
            throw new IllegalArgumentException(text);
        }
        // POSIX has no lazy repetition: a+? is (a+)?.
        return text.startsWith("{")
                ? text.replace("{,", "{0,")
                : text.matches("\\++|\\?+") ? text.substring(0, 1) : "*";
    }

    private static String bracket(String inside) {
        if (inside.contains("[.") || inside.contains("[=")) {
            throw new IllegalArgumentException(inside);
        }
        return BRACKET_PART
                .matcher(inside)
                .results()
                .map(part -> part.group().matches("[\\\\\\[\\]]")
                                || (part.group().equals("-") && part.end() == inside.length())
                        ? "\\" + part.group()
                        : part.group())
                .collect(Collectors.joining());
    }

    /** Any other letter stands for itself, so {@code \d} is a d. */
    private static String escape(String character) {
        if (character.matches("[1-9<>]")) {
            throw new IllegalArgumentException(character);
        }
        return switch (character) {
            case "w", "W", "b", "B", "s", "S" -> "\\" + character;
            case "`" -> "\\A";
            case "'" -> "\\z";
            default -> character.matches("\\p{Punct}") ? "\\" + character : character;
        };
    }
}
