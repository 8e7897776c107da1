package dev.juez.generator.checktestdata;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Formats strings, regular expressions and numbers so that the C++ and Python checktestdata read them alike. */
final class ScriptLiterals {
    /** The two implementations treat these characters differently inside a bracket expression. */
    private static final String UNPORTABLE_IN_BRACKETS = "\\[]^-";

    private ScriptLiterals() {}

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** A regular expression that matches exactly this text. */
    static String escapeRegex(String text) {
        return text.codePoints()
                .mapToObj(c -> "\\[^".indexOf(c) >= 0
                        ? "\\" + (char) c
                        : "(){}*+?|.$".indexOf(c) >= 0 ? "[" + (char) c + "]" : Character.toString(c))
                .collect(Collectors.joining());
    }

    /** A regular expression that matches the longest of these words. A quantifier can be appended to it. */
    static String regexForOneOf(List<String> words) {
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
            while (last > first && UNPORTABLE_IN_BRACKETS.indexOf(last) >= 0) {
                last--;
            }
            if (UNPORTABLE_IN_BRACKETS.indexOf(first) >= 0) {
                others.add(Character.toString(first));
                last = first;
            } else {
                set.append((char) first).append(last > first + 1 ? "-" : "");
                set.append(last > first ? Character.toString(last) : "");
            }
            bytes.clear(first, last + 1);
        }
        others.sort(Comparator.comparingInt(String::length).reversed());
        var choices =
                new ArrayList<>(others.stream().map(ScriptLiterals::escapeRegex).toList());
        if (!set.isEmpty()) {
            choices.add("[" + set + "]");
        }
        return others.isEmpty() ? choices.get(0) : "(" + String.join("|", choices) + ")";
    }

    /** A number, in parentheses where it needs them to be an operand. */
    static String number(BigDecimal value) {
        var round = value.stripTrailingZeros();
        var text = round.scale() < -18 ? round.unscaledValue() + " * 10^" + -round.scale() : value.toPlainString();
        return text.matches("[\\d.]+") ? text : "(" + text + ")";
    }
}
