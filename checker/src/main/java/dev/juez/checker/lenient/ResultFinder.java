package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Picks the values that one program prints as its results. Every field that nothing explains holds results. A field
 * that is explained may hold them too: the first divisor is always 1, and {@code b is the larger: 9} always repeats
 * the second input. Such a field counts only if it does so in every case, or if it is all that the output has to offer.
 * So no program gains by printing several candidates.
 */
final class ResultFinder {
    private static final int MAX_EXPLAINED_FIELDS = 200;

    private final ExplainedFields explanations;
    private final Set<OutputField> explainedResults = new HashSet<>();

    /** The explained fields that were printed beside a whole answer, and so are not where the program puts one. */
    private final Set<OutputField> labels = new HashSet<>();

    private final boolean fixedCount;

    /** A case that the finder learns from, and the values that its answer has. */
    record Sample(FieldedText output, List<TextToken> expected) {}

    /** @param isSame whether a printed value, the second, is an expected one */
    ResultFinder(List<Sample> examples, BiPredicate<TextToken, TextToken> isSame) {
        explanations = new ExplainedFields(examples.stream().map(Sample::output).toList());
        fixedCount =
                examples.stream().map(each -> each.expected().size()).distinct().count() == 1;
        var refused = new HashSet<OutputField>();
        for (var example : examples) {
            var explained = explainedIn(example.output());
            var chosen = fieldsThatCompleteAnswer(example, explained, isSame);
            explainedResults.addAll(chosen);
            int unexplained = valuesOf(example.output(), field -> !explained.containsKey(field))
                    .size();
            if (unexplained > 0 && unexplained >= example.expected().size()) {
                labels.addAll(explained.keySet());
            }
            explained.keySet().stream().filter(field -> !chosen.contains(field)).forEach(refused::add);
        }
        explainedResults.removeAll(refused);
    }

    /** An output with too many explained fields has all its values taken for results, which keeps the work linear. */
    private Map<OutputField, FieldExplanation> explainedIn(FieldedText output) {
        var explained = explanations.in(output);
        return explained.size() > MAX_EXPLAINED_FIELDS ? Map.of() : explained;
    }

    /** The explained fields whose values the answer has and the other results lack: those of a list first, then from the last. */
    private Set<OutputField> fieldsThatCompleteAnswer(
            Sample example, Map<OutputField, FieldExplanation> explained, BiPredicate<TextToken, TextToken> isSame) {
        var output = example.output();
        var unexplained = valuesOf(output, field -> !explained.containsKey(field));
        int missing = example.expected().size() - unexplained.size();
        var lacking = new LackingValues(example.expected(), unexplained, isSame);
        var chosen = new HashSet<OutputField>();
        var fields = new ArrayList<>(explained.keySet());
        fields.sort(Comparator.comparing(explanations::continuesResults));
        for (int i = fields.size() - 1; i >= 0 && missing > 0; i--) {
            var field = fields.get(i);
            var values = output.valuesOf(field);
            if (values.size() <= missing
                    && mayBeResult(field, explained, output, unexplained)
                    && lacking.take(values)) {
                chosen.add(field);
                missing -= values.size();
            }
        }
        dropEchoesOfWholeInput(chosen, output, explained);
        return chosen;
    }

    /** A program that repeats its whole input has not picked one of the values. */
    private static void dropEchoesOfWholeInput(
            Set<OutputField> chosen, FieldedText output, Map<OutputField, FieldExplanation> explained) {
        var echoes = echoesAmong(explained);
        long placesEchoed = echoes.stream()
                .flatMap(field -> placesEchoedBy(field, output, explained).stream())
                .distinct()
                .count();
        long passedOver =
                echoes.stream().filter(field -> !chosen.contains(field)).count();
        if (passedOver > 1 || (passedOver > 0 && placesEchoed == output.input().size())) {
            var repeated = repeatedEchoes(output, explained);
            chosen.removeIf(field -> echoes.contains(field) && !repeated.contains(field));
        }
    }

    private static List<OutputField> echoesAmong(Map<OutputField, FieldExplanation> explained) {
        return explained.keySet().stream()
                .filter(field -> explained.get(field) instanceof FieldExplanation.Echo)
                .toList();
    }

    /** A number in a prompt or a title never stands in for a result that is missing. */
    private boolean mayBeResult(
            OutputField field,
            Map<OutputField, FieldExplanation> explained,
            FieldedText output,
            List<TextToken> unexplained) {
        var first = output.valuesOf(field).get(0);
        boolean startsClause = output.printed().clauseOf(first).tokens().get(0).equals(first);
        if (output.hasLinesAfter(field) ? startsClause : explanations.continuesResults(field)) {
            return true;
        }
        if (explained.get(field) instanceof FieldExplanation.InPrompt) {
            return unexplained.isEmpty() || fixedCount;
        }
        if (explained.get(field) instanceof FieldExplanation.Echo) {
            // The 12 of "The divisors of 12 are 6 4 3 2 1" is not the item that the list lacks.
            return unexplained.isEmpty()
                    || (fixedCount && !output.printed().clauseOf(first).isPrompt());
        }
        if (output.printed().clauseOf(first).isPrompt()) {
            return false;
        }
        // Between a result and the next there is room for one label, but not for a prompt as well.
        var clauses = output.printed().clauses();
        int nextResult = unexplained.stream()
                .filter(value -> value.start() > first.start())
                .mapToInt(TextToken::clause)
                .findFirst()
                .orElse(-1);
        if (nextResult < 0) {
            return !unexplained.isEmpty() || promptsFrom(first, output) <= 1;
        }
        return fixedCount
                && clauses.subList(first.clause(), nextResult).stream()
                                .filter(Clause::isPrompt)
                                .count()
                        <= 1;
    }

    /** How many prompts and labels there are from the value's own clause to the end. */
    private static long promptsFrom(TextToken value, FieldedText output) {
        var clauses = output.printed().clauses();
        return clauses.subList(value.clause(), clauses.size()).stream()
                .filter(Clause::isPrompt)
                .count();
    }

    /** The echoes of input values that an earlier field has echoed already, as the last in {@code Of 3 and 9, it is 9}. */
    private static Set<OutputField> repeatedEchoes(FieldedText output, Map<OutputField, FieldExplanation> explained) {
        var echoed = new HashSet<Long>();
        var repeated = new HashSet<OutputField>();
        for (var field : explained.keySet()) {
            var places = placesEchoedBy(field, output, explained);
            if (!places.isEmpty() && !echoed.addAll(places)) {
                repeated.add(field);
            }
        }
        return repeated;
    }

    static List<Long> placesEchoedBy(
            OutputField field, FieldedText output, Map<OutputField, FieldExplanation> explained) {
        if (!(explained.get(field) instanceof FieldExplanation.Echo echo)) {
            return List.of();
        }
        int count = output.valuesOf(field).size();
        return IntStream.range(0, count)
                .mapToObj(i -> echo.place(i, count, output.input().size()))
                .toList();
    }

    /** The results of one output, in order. Only their number is taken from the answer. */
    List<TextToken> resultsIn(FieldedText output, int expectedCount) {
        var explained = explainedIn(output);
        Predicate<OutputField> isResult = field -> !explained.containsKey(field) || explainedResults.contains(field);
        var results = valuesOf(output, isResult);
        if (results.size() >= expectedCount || !(results.isEmpty() || fixedCount)) {
            return results;
        }
        for (var fallback : fallbacks(output, explained)) {
            var more = valuesOf(output, isResult.or(field -> fallback.contains(field) && !labels.contains(field)));
            if (more.size() == expectedCount) {
                return more;
            }
        }
        return results;
    }

    /** Where a wrong program may have printed its result, which is then always an input or always the same. */
    private List<Collection<OutputField>> fallbacks(FieldedText output, Map<OutputField, FieldExplanation> explained) {
        var echoes = echoesAmong(explained);
        int lastLine = valuesOf(output, field -> true).stream()
                .mapToInt(TextToken::line)
                .max()
                .orElse(0);
        var closingConstants = explained.keySet().stream()
                .filter(field -> !echoes.contains(field))
                .filter(field -> output.valuesOf(field).stream()
                        .allMatch(value -> value.line() == lastLine
                                && promptsFrom(value, output) == 0
                                && !output.printed().isGluedToWord(value)))
                .toList();
        boolean echoesInPrompts = echoes.stream()
                .anyMatch(field ->
                        output.printed().clauseOf(output.valuesOf(field).get(0)).isPrompt());
        return List.of(closingConstants, repeatedEchoes(output, explained), echoesInPrompts ? List.of() : echoes);
    }

    static List<TextToken> valuesOf(FieldedText text, Predicate<OutputField> wanted) {
        return text.fields().entrySet().stream()
                .filter(field -> wanted.test(field.getKey()))
                .flatMap(field -> field.getValue().stream())
                .sorted(Comparator.comparingInt(TextToken::start))
                .toList();
    }
}
