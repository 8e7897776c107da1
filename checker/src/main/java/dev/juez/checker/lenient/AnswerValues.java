package dev.juez.checker.lenient;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the results in the reference's answers from its echoes, and from the numbers in its prompts. */
final class AnswerValues {
    /** With fewer different answers, a result may by chance be always the same, or always one of the inputs. */
    private static final int ENOUGH_ANSWERS = 5;

    private final ExplainedFields explanations;
    private final long differentAnswers;
    private final Set<OutputField> repeatedFields = new HashSet<>();

    /** The places of the input that every answer repeats. */
    private final Set<Long> alwaysEchoed = new HashSet<>();

    AnswerValues(List<FieldedText> answers) {
        explanations = new ExplainedFields(answers);
        differentAnswers =
                answers.stream().map(each -> each.printed().text()).distinct().count();
        for (int i = 0; i < answers.size(); i++) {
            var answer = answers.get(i);
            var explained = explanations.in(answer);
            var echoed = explained.keySet().stream()
                    .flatMap(field -> ResultFinder.placesEchoedBy(field, answer, explained).stream())
                    .collect(Collectors.toSet());
            if (i == 0) {
                alwaysEchoed.addAll(echoed);
            }
            alwaysEchoed.retainAll(echoed);
            explained.keySet().stream()
                    .filter(field -> answer.valuesOf(field).size() > 1)
                    .forEach(repeatedFields::add);
        }
    }

    /** All but what the reference prints only as part of its messages. */
    List<TextToken> resultsIn(FieldedText answer) {
        var explained = explanations.in(answer);
        return ResultFinder.valuesOf(answer, field -> !isMessage(field, explained, answer));
    }

    /** Whether the answer has nothing of its own: each of its values is an echo, or is in a prompt. */
    boolean onlyEchoes(FieldedText answer) {
        var explained = explanations.in(answer);
        return answer.fields().keySet().stream()
                .allMatch(field -> explained.get(field) instanceof FieldExplanation.Echo
                        || (explained.containsKey(field) && isInPrompts(field, answer)));
    }

    /** All but the constants of its prompts, for a problem whose results look like echoes. */
    List<TextToken> outsidePromptsIn(FieldedText answer) {
        var explained = explanations.in(answer);
        return ResultFinder.valuesOf(answer, field -> !explained.containsKey(field) || !isInPrompts(field, answer));
    }

    private boolean isMessage(OutputField field, Map<OutputField, FieldExplanation> explained, FieldedText answer) {
        boolean hasOwnLabel = !answer.printed()
                .clauseOf(answer.valuesOf(field).get(0))
                .words()
                .isEmpty();
        if (!explained.containsKey(field) || (answer.hasLinesAfter(field) && !hasOwnLabel)) {
            return false;
        }
        if (explained.get(field) instanceof FieldExplanation.InPrompt) {
            // Only a prompt that is repeated counts as one, since a label may hold a result: "The maximum, 9, is at:".
            return repeatedFields.contains(field);
        }
        if (isInPrompts(field, answer)) {
            return true;
        }
        // In "The second is larger: 4", which input is repeated is the result.
        if (!ResultFinder.placesEchoedBy(field, answer, explained).stream()
                        .limit(1)
                        .allMatch(alwaysEchoed::contains)
                && explanations.timesSeen(field) < differentAnswers) {
            return false;
        }
        boolean mayBeResult = !(explained.get(field) instanceof FieldExplanation.Echo)
                && (explanations.continuesResults(field) || explanations.timesSeen(field) < 2);
        return !mayBeResult
                && (differentAnswers >= ENOUGH_ANSWERS || !field.after().isEmpty());
    }

    private static boolean isInPrompts(OutputField field, FieldedText answer) {
        var printed = answer.printed();
        return answer.fields().getOrDefault(field, List.of()).stream()
                .allMatch(value -> printed.clauseOf(value).isPrompt() || printed.isGluedToWord(value));
    }
}
