package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The key of a problem whose answers are numbers, verdicts such as {@code es primo}, or both. A verdict is known by its
 * verdict words, which are those in which the verdicts differ.
 */
final class VerdictKey implements AnswerKey {
    private final MatchRule rule;
    private final CommonClauses common;
    private final AnswerValues values;
    private final Set<String> verdictWords = new HashSet<>();
    private final Set<String> allWords = new HashSet<>();
    private final Set<List<String>> verdicts = new HashSet<>();
    private final Set<List<String>> differentAnswers = new HashSet<>();
    private final Map<String, Optional<String>> decisions;

    /** Set if only fixed text and echoes are in the answers, all of which must then be printed. */
    private final boolean everythingCounts;

    private final boolean oneVerdictPerCase;

    /** Set if the reference only answers. A closing line such as {@code Despegue} is then a result, and no farewell. */
    private final boolean hasNoPrompts;

    /**
     * What one answer asks for.
     *
     * @param verdicts the clauses that have verdict words
     */
    record Expected(TokenizedText text, List<TextToken> numbers, List<Clause> verdicts) {}

    /** @param decisions what the teacher says that each wording means, by {@link #wordingKey}; empty if she refuses it */
    VerdictKey(List<CaseExample> examples, MatchRule rule, Map<String, Optional<String>> decisions) {
        this.rule = rule;
        this.decisions = decisions;
        var answers = examples.stream().map(Parsed::answerOf).toList();
        common = new CommonClauses(answers.stream().map(Parsed::printed).toList());
        values = new AnswerValues(answers.stream().map(Parsed::numbers).toList());
        hasNoPrompts = answers.stream()
                .allMatch(each -> each.printed().text().clauses().stream().noneMatch(Clause::isPrompt)
                        && !startsWithFixedWords(each));
        everythingCounts = answers.stream()
                .allMatch(each -> values.resultsIn(each.numbers()).isEmpty()
                        && varyingClauses(each).isEmpty());
        answers.forEach(each -> allWords.addAll(each.printed().text().textKeys()));
        findVerdictWords(answers);
        int maxVerdicts = 0;
        for (var answer : answers) {
            var expected = expected(answer);
            expected.verdicts().forEach(clause -> verdicts.add(keys(verdictWordsOf(clause))));
            differentAnswers.add(answer.printed().text().tokens().stream()
                    .map(TextToken::key)
                    .toList());
            maxVerdicts = Math.max(maxVerdicts, expected.verdicts().size());
        }
        oneVerdictPerCase = maxVerdicts <= 1;
    }

    /** A text with its case's input, in the two views that are learnt from. */
    record Parsed(CommonClauses.Printed printed, FieldedText numbers) {
        static Parsed answerOf(CaseExample example) {
            return of(example.input(), TokenizedText.of(example.answer(), NumberStyle.PLAIN), TextToken::isNumber);
        }

        static Parsed of(String input, TokenizedText tokenized, Predicate<TextToken> isValue) {
            var given = TokenizedText.of(input, NumberStyle.PLAIN);
            var inputNumbers =
                    given.tokens().stream().filter(TextToken::isNumber).toList();
            return new Parsed(
                    new CommonClauses.Printed(tokenized, given.textKeys()),
                    FieldedText.of(tokenized, isValue, inputNumbers));
        }

        List<Clause> wordedClauses() {
            return printed.text().clauses().stream()
                    .filter(clause -> !clause.words().isEmpty())
                    .toList();
        }
    }

    private List<Clause> varyingClauses(Parsed answer) {
        return answer.wordedClauses().stream()
                .filter(clause -> !common.isInOpening(clause))
                .filter(clause -> !common.isFixed(clause, answer.printed())
                        || clause.wording().stream().allMatch(YesNoWords::has)
                        || isClosingResult(clause))
                .toList();
    }

    private boolean startsWithFixedWords(Parsed answer) {
        return answer.printed().text().clauses().stream()
                .limit(answer.printed().text().clauses().size() > 1 ? 1 : 0)
                .anyMatch(clause -> common.isFixed(clause, answer.printed()));
    }

    private boolean isClosingResult(Clause clause) {
        return hasNoPrompts && clause.tokens().stream().noneMatch(TextToken::isNumber);
    }

    private List<Clause> candidateClauses(Parsed answer) {
        return everythingCounts
                ? answer.wordedClauses().stream()
                        .filter(clause -> !clause.isPrompt())
                        .toList()
                : varyingClauses(answer);
    }

    /** The words that all clauses with a number share are labels, and so are those that all clauses without one share. */
    private void findVerdictWords(List<Parsed> answers) {
        var withNumbers = new LinkedHashSet<List<String>>();
        var without = new LinkedHashSet<List<String>>();
        boolean alwaysNumbers = true;
        boolean alwaysPrinted = true;
        for (var answer : answers) {
            var numbered = new HashSet<Integer>();
            values.resultsIn(answer.numbers()).forEach(number -> numbered.add(number.clause()));
            alwaysNumbers &= !numbered.isEmpty();
            for (var clause : candidateClauses(answer)) {
                int index = clause.tokens().get(0).clause();
                boolean hasNumber = numbered.contains(index) || (clause.isPrompt() && numbered.contains(index + 1));
                var wording = common.isInEveryCase(clause, answer.printed()) && everythingCounts
                        ? clause.wording()
                        : withoutEchoes(clause, answer);
                (hasNumber ? withNumbers : without).add(wording);
                alwaysPrinted &= hasNumber || common.isInEveryCase(clause, answer.printed());
            }
        }
        addDifferences(withNumbers);
        if (without.size() > 1 && !everythingCounts) {
            addDifferences(without);
        } else if (hasNoPrompts
                || !(alwaysNumbers && alwaysPrinted)
                || without.stream().flatMap(List::stream).allMatch(YesNoWords::has)) {
            without.forEach(verdictWords::addAll);
        }
    }

    /** A yes or a no is kept even if the input has that word too. */
    private static List<String> withoutEchoes(Clause clause, Parsed text) {
        var input = text.printed().inputWords();
        var wording = Set.copyOf(clause.wording());
        boolean echoesAll = input.stream()
                .filter(key -> Character.isLetter(key.codePointAt(0)))
                .allMatch(wording::contains);
        return clause.wording().stream()
                .filter(word -> YesNoWords.has(word) || !echoesAll || !input.contains(word))
                .toList();
    }

    private void addDifferences(Collection<List<String>> wordings) {
        var shared = wordings.stream().findFirst().map(ArrayList::new).orElseGet(ArrayList::new);
        wordings.forEach(shared::retainAll);
        // "Ana beats Luis" and "Luis beats Ana" differ only in the order of their words.
        if (wordings.stream().map(Set::copyOf).distinct().count() < wordings.size()) {
            wordings.forEach(verdictWords::addAll);
        }
        for (var wording : wordings) {
            var own = wording.stream().filter(word -> !shared.contains(word)).toList();
            verdictWords.addAll(own);
            // Between "es primo" and "no es primo", what is denied must be said too.
            if (wordings.size() > 1 && !shared.isEmpty() && own.isEmpty()) {
                verdictWords.add(shared.get(shared.size() - 1));
            }
        }
    }

    Expected expected(Parsed answer) {
        var numbers = everythingCounts ? values.outsidePromptsIn(answer.numbers()) : values.resultsIn(answer.numbers());
        var clauses = candidateClauses(answer).stream()
                .filter(clause -> !verdictWordsOf(clause).isEmpty())
                .toList();
        return new Expected(answer.printed().text(), numbers, clauses);
    }

    List<TextToken> verdictWordsOf(Clause clause) {
        var words = clause.words();
        // In "You got a B", the "a" is an article and no grade.
        return words.stream()
                .filter(this::isVerdictWord)
                .filter(word -> !word.text().equals("a")
                        || word.equals(words.get(words.size() - 1))
                        || words.get(0).equals(word))
                .toList();
    }

    List<TextToken> verdictWordsOf(List<Clause> clauses) {
        return clauses.stream()
                .flatMap(clause -> verdictWordsOf(clause).stream())
                .toList();
    }

    boolean isVerdictWord(TextToken word) {
        return verdictWords.contains(word.key());
    }

    boolean isSame(TextToken expected, TextToken found) {
        return (expected.isNumber() && found.isNumber())
                ? rule.isSameNumber(expected, found)
                : expected.key().equals(found.key());
    }

    static List<String> keys(List<TextToken> tokens) {
        return tokens.stream().map(TextToken::key).toList();
    }

    /** Whether some answer has this word, as a label or otherwise. */
    boolean knows(String word) {
        return allWords.contains(word);
    }

    /** Whether these verdict words are those of the answers' verdicts, one after another, or there are none. */
    boolean spellsVerdicts(List<String> words) {
        var reachable = new boolean[words.size() + 1];
        reachable[0] = true;
        for (int at = 0; at < words.size(); at++) {
            for (var verdict : verdicts) {
                int end = at + verdict.size();
                if (reachable[at]
                        && end <= words.size()
                        && words.subList(at, end).equals(verdict)) {
                    reachable[end] = true;
                }
            }
        }
        return reachable[words.size()];
    }

    boolean hasOneVerdictPerCase() {
        return oneVerdictPerCase;
    }

    boolean hasDifferentAnswers() {
        return differentAnswers.size() > 1;
    }

    /** The teacher's decision on a wording, if she has made one. */
    Optional<Optional<String>> decisionOn(String wording) {
        return Optional.ofNullable(decisions.get(wordingKey(wording)));
    }

    /** Wordings are the same if their words are, whatever their numbers, capitals, accents and punctuation. */
    static String wordingKey(String wording) {
        var tokens = TokenizedText.of(wording, NumberStyle.PLAIN).tokens();
        var words = tokens.stream().filter(TextToken::isWord).toList();
        return (words.isEmpty() ? tokens : words).stream().map(TextToken::key).collect(Collectors.joining(" "));
    }

    @Override
    public OutputReader readerFor(List<CaseExample> examples, NumberStyle style) {
        return new VerdictReader(this, examples, style);
    }
}
