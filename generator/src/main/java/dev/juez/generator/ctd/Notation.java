package dev.juez.generator.ctd;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Strings and regular expressions, in the forms that both the C++ and the Python checktestdata read alike. */
final class Notation {
    /** They differ on these between brackets. */
    private static final String AWKWARD = "\\[]^-";

    private Notation() {}

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** Matches just this text. */
    static String literally(String text) {
        return text.codePoints()
                .mapToObj(c -> "\\[^".indexOf(c) >= 0
                        ? "\\" + (char) c
                        : "(){}*+?|.$".indexOf(c) >= 0 ? "[" + (char) c + "]" : Character.toString(c))
                .collect(Collectors.joining());
    }

    /** Matches the longest of these words that is there, and may be followed by a repetition. */
    static String oneOf(List<String> words) {
        var bytes = new BitSet();
        var others = new ArrayList<String>();
        for (var word : words) {
            if (word.matches("[ -~]")) {
                bytes.set(word.charAt(0));
            } else {
                others.add(word);
            }
        }
        var set = new StringBuilder();
        for (int first = bytes.nextSetBit(0); first >= 0; first = bytes.nextSetBit(0)) {
            int last = bytes.nextClearBit(first) - 1;
            while (last > first && AWKWARD.indexOf(last) >= 0) {
                last--;
            }
            if (AWKWARD.indexOf(first) >= 0) {
                others.add(Character.toString(first));
                last = first;
            } else {
                set.append((char) first).append(last > first + 1 ? "-" : "");
                set.append(last > first ? Character.toString(last) : "");
            }
            bytes.clear(first, last + 1);
        }
        others.sort(Comparator.comparingInt(String::length).reversed());
        var choices = new ArrayList<>(others.stream().map(Notation::literally).toList());
        if (!set.isEmpty()) {
            choices.add("[" + set + "]");
        }
        return others.isEmpty() ? choices.get(0) : "(" + String.join("|", choices) + ")";
    }

    /** A number as an operand. */
    static String number(BigDecimal value) {
        var round = value.stripTrailingZeros();
        var text = round.scale() < -18 ? round.unscaledValue() + " * 10^" + -round.scale() : value.toPlainString();
        return text.matches("[\\d.]+") ? text : "(" + text + ")";
    }
}
