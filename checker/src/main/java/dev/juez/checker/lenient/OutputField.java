package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A place where a program prints values, known by the labels around it. {@code The sum of 3 and 4 is 7} has three
 * fields. All the items of a list are in one, and so are those of a sentence that is repeated for each item.
 *
 * @param before the last labels before it
 * @param after the label after it in its clause, or nothing
 * @param laterLines whether it is the lines of values that follow the first, with no label between them
 */
record OutputField(List<String> before, String after, boolean laterLines) {
    private static final int LABELS_BEFORE = 4;

    /** These only part or enclose values, so they do not say which field a value is in. */
    private static final String SEPARATORS = ",;.:?>[](){}'\"|!¡¿";

    private static final Set<String> ALTERNATIVE = Set.of("o", "or");
    private static final String PROMPT_ENDS = ":?>";

    /** The values of a text by their field, each field's in the order of the text. */
    static Map<OutputField, List<TextToken>> split(TokenizedText text, Predicate<TextToken> isValue) {
        var fields = new LinkedHashMap<OutputField, List<TextToken>>();
        var labels = new ArrayList<TextToken>();
        var run = new ArrayList<TextToken>();
        for (var token : text.tokens()) {
            if (isValue.test(token)) {
                run.add(token);
                // The 2 of "num2 7" is part of a name, and the value after it is in a field of its own.
                if (token.isNumber()
                        && run.size() == 1
                        && !labels.isEmpty()
                        && text.isGluedToWord(token)
                        && text.text().startsWith(" ", token.end())) {
                    add(fields, labels, run, " ");
                    run.clear();
                }
            } else if (!run.isEmpty() && ALTERNATIVE.contains(token.key())) {
                // "7 or 8" lists two candidates, so the run of values goes on.
            } else if (!run.isEmpty() && PROMPT_ENDS.contains(token.text())) {
                // In "Divisor 2: 3" the value after the colon is in a field of its own, under the same label.
                add(fields, labels, run, token.key());
                run.clear();
                labels.add(token);
            } else if (isLabel(token) && !text.isHyphenBetweenNumbers(token)) {
                if (!run.isEmpty()) {
                    add(fields, labels, run, token.clause() == last(run).clause() ? token.key() : "");
                    labels.clear();
                    run.clear();
                }
                labels.add(token);
            }
        }
        if (!run.isEmpty()) {
            add(fields, labels, run, "");
        }
        return fields;
    }

    /** Whether a token that is no value tells fields apart. */
    static boolean isLabel(TextToken token) {
        return token.isWord() || !SEPARATORS.contains(token.text());
    }

    private static void add(
            Map<OutputField, List<TextToken>> fields, List<TextToken> labels, List<TextToken> run, String after) {
        var before = labelsBefore(labels, run.get(0), !after.isEmpty());
        int firstLine = run.get(0).line();
        // A last line that has a label after it starts a sentence of its own.
        int ownLine = after.isEmpty() || last(run).line() == firstLine
                ? -1
                : last(run).line();
        for (var token : run) {
            var field = token.line() == ownLine
                    ? new OutputField(List.of(), after, false)
                    : new OutputField(before, ownLine < 0 ? after : "", token.line() != firstLine);
            fields.computeIfAbsent(field, unseen -> new ArrayList<>()).add(token);
        }
    }

    /** From the clause of the nearest word on; but for a value with a label after it, none from an earlier line. */
    private static List<String> labelsBefore(List<TextToken> labels, TextToken value, boolean hasLabelAfter) {
        if (labels.isEmpty()) {
            return List.of();
        }
        var nearestWord = labels.stream()
                .filter(TextToken::isWord)
                .reduce((earlier, later) -> later)
                .orElse(last(labels));
        int clause = hasLabelAfter && nearestWord.line() != value.line() ? value.clause() : nearestWord.clause();
        return labels.subList(Math.max(0, labels.size() - LABELS_BEFORE), labels.size()).stream()
                .filter(label -> label.clause() >= clause)
                .map(TextToken::key)
                .toList();
    }

    private static TextToken last(List<TextToken> tokens) {
        return tokens.get(tokens.size() - 1);
    }

    /** The label on each side. Fields that have the same ones are likely to be parts of one list. */
    List<String> neighbours() {
        return List.of(before.isEmpty() ? "" : before.get(before.size() - 1), after);
    }
}
