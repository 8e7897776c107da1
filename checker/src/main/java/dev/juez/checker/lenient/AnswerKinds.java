package dev.juez.checker.lenient;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells from a problem's answers whether their words and symbols are verdicts and labels, or text that a program makes. */
final class AnswerKinds {
    /** There are twelve months and twelve signs of the zodiac. More different answers than this are no verdicts. */
    private static final int MAX_VERDICTS = 16;

    /** What stands between the items of a list, and in sentences. */
    private static final String PUNCTUATION = ",;.:[](){}'\"!¡¿?->|";

    private final List<TokenizedText> inputs;
    private final List<TokenizedText> answers;
    private final Set<String> inEveryAnswer = new HashSet<>();

    AnswerKinds(List<CaseExample> examples) {
        inputs = examples.stream()
                .map(each -> TokenizedText.of(each.input(), NumberStyle.PLAIN))
                .toList();
        answers = examples.stream()
                .map(each -> TokenizedText.of(each.answer(), NumberStyle.PLAIN))
                .toList();
        if (examples.stream().map(CaseExample::answer).distinct().count() > 1) {
            inEveryAnswer.addAll(answers.get(0).textKeys());
            answers.forEach(answer -> inEveryAnswer.retainAll(answer.textKeys()));
        }
    }

    /** Whether the answers have nothing but symbols, or differ in symbols that are no punctuation. */
    boolean symbolsAreData() {
        var tokens =
                answers.stream().flatMap(answer -> answer.tokens().stream()).toList();
        var symbols = tokens.stream()
                .filter(token -> token.kind() == TextToken.Kind.SYMBOL)
                .toList();
        boolean canTellWhatVaries = !inEveryAnswer.isEmpty()
                || answers.stream().map(TokenizedText::text).distinct().count() > 1;
        boolean symbolsVary = canTellWhatVaries
                && symbols.stream()
                        .anyMatch(
                                symbol -> !inEveryAnswer.contains(symbol.key()) && !PUNCTUATION.contains(symbol.key()));
        return !symbols.isEmpty() && (symbols.size() == tokens.size() || symbolsVary);
    }

    /** Whether the answers pick or rearrange the input's words, or have too many different words to be verdicts. */
    boolean wordsAreData() {
        var wordings = new HashSet<List<String>>();
        int clauses = 0;
        int picking = 0;
        int echoing = 0;
        boolean inputsHaveWords = false;
        for (int i = 0; i < answers.size(); i++) {
            var given = words(inputs.get(i).tokens());
            var givenSet = Set.copyOf(given);
            var copied = words(answers.get(i).tokens()).stream()
                    .filter(givenSet::contains)
                    .toList();
            inputsHaveWords |= !given.isEmpty();
            echoing += !copied.isEmpty() && copied.equals(given) ? 1 : 0;
            picking += !copied.isEmpty() && !copied.equals(given) ? 1 : 0;
            for (var clause : answers.get(i).clauses()) {
                var own = words(clause.tokens()).stream()
                        .filter(word -> !givenSet.contains(word))
                        .toList();
                if (!own.isEmpty()) {
                    wordings.add(own);
                    clauses++;
                }
            }
        }
        boolean yesOrNo = wordings.stream().flatMap(List::stream).anyMatch(YesNoWords::has);
        boolean hasNumbers =
                answers.stream().allMatch(answer -> answer.tokens().stream().anyMatch(TextToken::isNumber));
        return 4 * picking > answers.size()
                || wordings.size() > MAX_VERDICTS
                || (2 * echoing > answers.size() && !hasNumbers && !yesOrNo && wordings.size() < 2)
                || (inputsHaveWords && !yesOrNo && !hasNumbers && clauses > 0 && 4 * wordings.size() > 3 * clauses);
    }

    private List<String> words(List<TextToken> tokens) {
        return tokens.stream()
                .filter(TextToken::isWord)
                .map(TextToken::key)
                .filter(key -> !inEveryAnswer.contains(key))
                .toList();
    }
}
