package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What explains each field of one program over all the cases that it was seen on. A field with no explanation holds results. */
final class ExplainedFields {
    private final Map<OutputField, List<FieldExplanation>> explanations = new HashMap<>();
    private final Map<OutputField, Set<String>> textsSeenIn = new HashMap<>();

    private final Set<List<String>> neighboursOfResults = new HashSet<>();
    private final Set<String> labelsOfResults = new HashSet<>();
    private final long differentTexts;

    ExplainedFields(List<FieldedText> cases) {
        differentTexts =
                cases.stream().map(each -> each.printed().text()).distinct().count();
        for (var each : cases) {
            each.fields().forEach((field, values) -> {
                explanations
                        .computeIfAbsent(field, unseen -> FieldExplanation.allFor(values, each.input()))
                        .removeIf(explanation -> !explanation.holdsFor(values, each.input()));
                textsSeenIn
                        .computeIfAbsent(field, unseen -> new HashSet<>())
                        .add(each.printed().text());
            });
        }
        explanations.forEach((field, all) -> {
            if (all.isEmpty()) {
                neighboursOfResults.add(field.neighbours());
                labelsOfResults.addAll(field.neighbours());
            }
        });
    }

    /** Whether some field that has results has the same labels as this one. */
    boolean continuesResults(OutputField field) {
        return neighboursOfResults.contains(field.neighbours())
                || (!field.after().isEmpty() && neighboursOfResults.contains(List.of("", field.after())));
    }

    private boolean sharesALabelWithResults(OutputField field) {
        return continuesResults(field)
                || field.neighbours().stream().anyMatch(label -> !label.isEmpty() && labelsOfResults.contains(label));
    }

    /** In how many different texts the field was seen. */
    int timesSeen(OutputField field) {
        return textsSeenIn.getOrDefault(field, Set.of()).size();
    }

    /** The fields of a case that are explained, in the order of the text. */
    Map<OutputField, FieldExplanation> in(FieldedText text) {
        var layout = new Layout(text);
        var explained = new LinkedHashMap<OutputField, FieldExplanation>();
        text.fields()
                .forEach((field, values) -> explain(field, values, text, layout)
                        .or(() -> Optional.of(new FieldExplanation.InPrompt())
                                .filter(any -> values.stream()
                                        .allMatch(value -> value.isNumber() && layout.isInPromptOrIndex(value))))
                        .ifPresent(explanation -> explained.put(field, explanation)));
        return explained;
    }

    private Optional<FieldExplanation> explain(
            OutputField field, List<TextToken> values, FieldedText text, Layout layout) {
        // A field that few cases have may be an extra item beside the results, which then has a field to itself.
        if ((text.hasLinesAfter(field) || sharesALabelWithResults(field)) && 2L * timesSeen(field) <= differentTexts) {
            return Optional.empty();
        }
        var holding = explanations.getOrDefault(field, List.of()).stream()
                .filter(explanation -> explanation.holdsFor(values, text.input()))
                .toList();
        boolean inPrompts = values.stream().allMatch(layout::isInPromptOrUnit);
        var echo =
                holding.stream().filter(FieldExplanation.Echo.class::isInstance).findFirst();
        if (echo.isPresent() && !(inPrompts && holding.get(0) instanceof FieldExplanation.Constant)) {
            // A text that has nothing but an echo and results cannot show where one ends, unless a line does.
            return echo.filter(
                    any -> text.hasLinesAfter(field) || values.stream().allMatch(layout::hasLabelOnItsLine));
        }
        // A number that was seen only once is constant for no reason, so beside the results it is taken for one more.
        boolean proven = timesSeen(field) > 1 || inPrompts || values.get(0).line() < layout.lastLineWithValues;
        boolean labelled =
                values.stream().allMatch(value -> layout.hasLabelOnItsLine(value) || layout.isDecoration(value));
        return holding.stream().findFirst().filter(any -> proven && labelled);
    }

    /** Where a text has labels and where values. */
    private static final class Layout {
        private final TokenizedText printed;
        private final Set<Integer> linesWithLabels = new HashSet<>();
        private final int lastLineWithValues;
        private final int lastLabelBeforeValues;

        Layout(FieldedText text) {
            printed = text.printed();
            var values = new ArrayList<TextToken>();
            text.fields().values().forEach(values::addAll);
            var starts = new HashSet<>(values.stream().map(TextToken::start).toList());
            var last = values.stream().max(Comparator.comparingInt(TextToken::start));
            lastLineWithValues = last.map(TextToken::line).orElse(-1);
            int lastLabel = -1;
            for (var token : printed.tokens()) {
                if (!starts.contains(token.start()) && OutputField.isLabel(token)) {
                    linesWithLabels.add(token.line());
                    lastLabel = token.start() < last.map(TextToken::start).orElse(0) ? token.start() : lastLabel;
                }
            }
            lastLabelBeforeValues = lastLabel;
        }

        boolean hasLabelOnItsLine(TextToken value) {
            return linesWithLabels.contains(value.line());
        }

        /** A line of stars or dashes above a title or a prompt. */
        boolean isDecoration(TextToken value) {
            return value.kind() == TextToken.Kind.SYMBOL && value.start() < lastLabelBeforeValues;
        }

        boolean isInPromptOrUnit(TextToken value) {
            return isInPromptOrIndex(value) || (value.isNumber() && printed.isGluedToWord(value));
        }

        boolean isInPromptOrIndex(TextToken value) {
            return printed.clauseOf(value).isPrompt() || printed.isIndex(value);
        }
    }
}
