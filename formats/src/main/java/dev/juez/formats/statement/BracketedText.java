package dev.juez.formats.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Takes apart the text of a condition, with regard for its brackets and quotes. */
final class BracketedText {
    private BracketedText() {}

    /** Whether the bracket that opens the text is closed by its last character. */
    static boolean isBracketed(String text) {
        return text.endsWith(")") && IntStream.range(1, text.length()).allMatch(end -> depth(text, end) > 0);
    }

    /** How many brackets are open before {@code end}. An open quote counts as one. */
    private static int depth(String text, int end) {
        var outsideQuotes = text.substring(0, end).replaceAll("\"[^\"]*\"", "").replaceFirst("\".*", "(");
        return outsideQuotes
                .chars()
                .map(c -> "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0)
                .sum();
    }

    /** Splits at the separators that are outside all brackets and quotes. */
    static List<String> split(String text, String separator) {
        var parts = new ArrayList<String>();
        int start = 0;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            if (depth(text, at) == 0) {
                parts.add(text.substring(start, at).strip());
                start = at + separator.length();
            }
        }
        parts.add(text.substring(start).strip());
        return parts;
    }
}
