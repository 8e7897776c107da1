package dev.juez.checker.lenient;

import dev.juez.checker.lenient.VerdictKey.Expected;
import dev.juez.checker.lenient.VerdictKey.Parsed;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the clauses in which one program says something about a case, and tells whether their words are unambiguous. */
final class ResultClauses {
    private final VerdictKey key;
    private final CommonClauses common;

    /** A clause that is printed on every case, and is the program's verdict since some case has no other. */
    private final Optional<List<String>> constantVerdict;

    private final Set<String> wordsOfEveryVerdict;
    private final boolean alwaysTheSame;

    /** @param expected what the answer asks for on the case of each output */
    ResultClauses(VerdictKey key, List<Parsed> outputs, List<Expected> expected) {
        this.key = key;
        common = new CommonClauses(outputs.stream().map(Parsed::printed).toList());
        var varying = outputs.stream()
                .flatMap(each -> each.wordedClauses().stream().filter(clause -> varies(clause, each)))
                .map(clause -> VerdictKey.keys(key.verdictWordsOf(clause)))
                .collect(Collectors.toSet());
        constantVerdict = IntStream.range(0, outputs.size())
                .filter(i -> !expected.get(i).verdicts().isEmpty())
                .boxed()
                .flatMap(i -> constantVerdictOf(outputs.get(i), varying).stream())
                .findFirst();
        var said = outputs.stream()
                .map(each -> in(each).stream()
                        .flatMap(clause -> clause.wording().stream())
                        .toList())
                .toList();
        wordsOfEveryVerdict = new HashSet<>(said.isEmpty() ? List.of() : said.get(0));
        said.forEach(words -> wordsOfEveryVerdict.retainAll(new HashSet<>(words)));
        var verdicts = expected.stream().map(each -> VerdictKey.keys(key.verdictWordsOf(each.verdicts())));
        alwaysTheSame =
                said.stream().distinct().count() == 1 && verdicts.distinct().count() > 1;
    }

    CommonClauses common() {
        return common;
    }

    /** Whether it says one thing on cases whose verdicts differ, which no wording can make right. */
    boolean isAlwaysTheSame() {
        return alwaysTheSame;
    }

    /**
     * If nothing in this output varies: its last verdict, or else its last clause after the prompts that may be one.
     *
     * @param saidElsewhere the verdict words of the clauses that vary in the program's other outputs
     */
    private Optional<List<String>> constantVerdictOf(Parsed output, Set<List<String>> saidElsewhere) {
        if (output.wordedClauses().stream().anyMatch(clause -> varies(clause, output))) {
            return Optional.empty();
        }
        var clauses = output.wordedClauses();
        int lastPrompt = IntStream.range(0, clauses.size())
                .filter(i -> clauses.get(i).isPrompt())
                .max()
                .orElse(-1);
        var afterPrompts = clauses.stream()
                .skip(saidElsewhere.isEmpty() ? lastPrompt + 1L : clauses.size())
                .filter(clause -> !key.hasDifferentAnswers()
                        || !key.verdictWordsOf(clause).isEmpty()
                        || key.decisionOn(WordingMatcher.textOf(output.printed().text(), List.of(clause)))
                                .isPresent());
        var verdicts = clauses.stream()
                .filter(clause -> !clause.isPrompt() && isOneOfTheVerdicts(clause))
                .filter(clause -> !saidElsewhere.contains(VerdictKey.keys(key.verdictWordsOf(clause))));
        return Stream.concat(afterPrompts, verdicts)
                .reduce((earlier, later) -> later)
                .map(Clause::wording);
    }

    private boolean isOneOfTheVerdicts(Clause clause) {
        return !key.verdictWordsOf(clause).isEmpty() && isUnambiguous(clause);
    }

    /** A verdict with no other word is never a title, even if it is printed on every case. */
    private boolean varies(Clause clause, Parsed output) {
        if (common.isInOpening(clause)) {
            return false;
        }
        if (!common.isFixed(clause, output.printed())) {
            return true;
        }
        var verdictWords = VerdictKey.keys(key.verdictWordsOf(clause));
        return !clause.isPrompt()
                && clause.wording().stream().allMatch(word -> key.knows(word) || YesNoWords.has(word))
                && (verdictWords.isEmpty()
                        ? clause.wording().stream().allMatch(YesNoWords::has)
                        : key.spellsVerdicts(verdictWords));
    }

    /** The clauses in which the program says something about this case. */
    List<Clause> in(Parsed output) {
        return output.wordedClauses().stream()
                .filter(clause -> varies(clause, output) || constantVerdict.equals(Optional.of(clause.wording())))
                .toList();
    }

    /**
     * Whether its verdict words mean what they do in the answers. They may not if it adds a negation, or if a yes
     * or a no is followed by other words, since {@code No, it is even} may answer another question than the answer does.
     */
    boolean isUnambiguous(Clause clause) {
        var verdictWords = key.verdictWordsOf(clause);
        var words = clause.words();
        if (words.stream().anyMatch(word -> YesNoWords.denies(word.key()) && !key.isVerdictWord(word))) {
            return false;
        }
        boolean onlyYesOrNo =
                !verdictWords.isEmpty() && verdictWords.stream().allMatch(word -> YesNoWords.has(word.key()));
        return key.spellsVerdicts(VerdictKey.keys(verdictWords))
                && (!onlyYesOrNo
                        || words.stream()
                                .filter(word ->
                                        word.start() > verdictWords.get(0).start())
                                .allMatch(word -> key.knows(word.key())));
    }

    /**
     * Whether it has words that come neither from the answers nor from the input, and are no labels.
     *
     * @param nothingToLabel whether the output has no verdict word, so that even the words of every verdict are its own
     */
    boolean hasOwnWords(Clause clause, Parsed output, boolean nothingToLabel) {
        return clause.wording().stream()
                .anyMatch(word -> !key.knows(word)
                        && !output.printed().inputWords().contains(word)
                        && (!wordsOfEveryVerdict.contains(word) || nothingToLabel));
    }

    List<TextToken> withoutEchoes(List<Clause> clauses, Parsed output) {
        return clauses.stream()
                .flatMap(clause -> clause.tokens().stream())
                .filter(token -> !token.isWord()
                        || key.knows(token.key())
                        || wordsOfEveryVerdict.contains(token.key())
                        || YesNoWords.has(token.key())
                        || !output.printed().inputWords().contains(token.key()))
                .toList();
    }
}
