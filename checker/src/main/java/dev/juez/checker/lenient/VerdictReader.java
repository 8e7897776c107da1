package dev.juez.checker.lenient;

import dev.juez.checker.lenient.VerdictKey.Expected;
import dev.juez.checker.lenient.VerdictKey.Parsed;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one program's numbers and verdicts. A verdict in words of the program's own waits for the teacher's decision. */
final class VerdictReader implements OutputReader {
    /** What answers say with a number where a program may say it with words: none found, no, yes. */
    private static final Set<String> CODES = Set.of("-1", "0", "1");

    private static final int MAX_VERDICT_WORDS = 2;

    private final VerdictKey key;
    private final NumberStyle style;
    private final ResultFinder numbers;
    private final ResultClauses resultClauses;
    private final WordingMatcher wordingMatcher;

    VerdictReader(VerdictKey key, List<CaseExample> examples, NumberStyle style) {
        this.key = key;
        this.style = style;
        var outputs = examples.stream().map(this::parsedOutput).toList();
        var expected = examples.stream().map(this::expected).toList();
        numbers = new ResultFinder(
                IntStream.range(0, outputs.size())
                        .mapToObj(i -> new ResultFinder.Sample(
                                outputs.get(i).numbers(), expected.get(i).numbers()))
                        .toList(),
                key::isSame);
        resultClauses = new ResultClauses(key, outputs, expected);
        wordingMatcher = new WordingMatcher(key, resultClauses);
    }

    private Parsed parsedOutput(CaseExample example) {
        var output = TokenizedText.of(example.output(), style, key::knows);
        // In "1, 2, Fizz, 4, Buzz" the words are items of the list, and no labels of the numbers.
        var listed = output.clauses().stream()
                .map(key::verdictWordsOf)
                .filter(words -> words.size() > MAX_VERDICT_WORDS && !key.hasOneVerdictPerCase())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        return Parsed.of(example.input(), output, token -> token.isNumber() || listed.contains(token));
    }

    private Expected expected(CaseExample example) {
        return key.expected(Parsed.answerOf(example));
    }

    @Override
    public LenientRuling assess(CaseExample example) {
        var expected = expected(example);
        var output = parsedOutput(example);
        var found = numbers.resultsIn(output.numbers(), expected.numbers().size()).stream()
                .filter(TextToken::isNumber)
                .toList();
        var byNumbers = LenientRuling.comparing(expected.numbers(), found, key::isSame);
        var statements = resultClauses.in(output);
        if (expected.verdicts().isEmpty()) {
            return withoutVerdicts(expected, output, found, byNumbers);
        }
        var words = key.verdictWordsOf(statements);
        var asPrinted = compareInOrder(expected, found, words);
        // In "Failed, you need 60" the number is part of the wording.
        boolean numbersAreWording = expected.numbers().isEmpty()
                && areWithin(found, statements)
                && statements.stream().anyMatch(clause -> resultClauses.hasOwnWords(clause, output, words.isEmpty()));
        if (!byNumbers.right() && !numbersAreWording) {
            boolean saysItWithANumber = expected.numbers().isEmpty()
                    && words.isEmpty()
                    && found.size() == 1
                    && CODES.contains(found.get(0).key());
            return saysItWithANumber
                    ? wordingMatcher.applyDecisions(
                            asPrinted,
                            List.of(WordingMatcher.wording(found.get(0).text(), expected.text(), expected.verdicts())))
                    : asPrinted;
        }
        boolean plain = statements.stream().allMatch(resultClauses::isUnambiguous);
        boolean ownWords =
                statements.stream().anyMatch(clause -> resultClauses.hasOwnWords(clause, output, words.isEmpty()));
        if (statements.isEmpty() || (plain && (asPrinted.right() || !ownWords))) {
            return asPrinted;
        }
        var wrong = asPrinted.right() ? asWrong(asPrinted, expected, statements) : asPrinted;
        var wordings = wordingMatcher.pair(statements, expected, output);
        var taken = statements.stream().flatMap(clause -> clause.words().stream());
        var spans = LenientRuling.spans(inOrder(found.stream(), taken));
        var marked = new LenientRuling(
                false,
                spans,
                wrong.expected(),
                wrong.found().or(() -> Optional.of(LenientRuling.Span.of(statements.get(0)))),
                List.of());
        // One wording for every case is not worth a question, but a decision that is already made holds.
        return wordings.map(each -> wordingMatcher.applyDecisions(marked, each))
                .filter(ruling ->
                        !resultClauses.isAlwaysTheSame() || ruling.undecided().isEmpty())
                .orElse(wrong);
    }

    /** Words are labels here, but for a bare verdict that the answer does not have, or one in place of a code. */
    private LenientRuling withoutVerdicts(
            Expected expected, Parsed output, List<TextToken> found, LenientRuling byNumbers) {
        var statements = resultClauses.in(output);
        var bare = output.wordedClauses().stream()
                .filter(clause -> !resultClauses.common().isInOpening(clause) || clause.isPrompt())
                .filter(clause ->
                        key.verdictWordsOf(clause).size() == clause.words().size())
                .filter(clause -> key.spellsVerdicts(clause.wording()))
                .toList();
        if (!bare.isEmpty()) {
            return compareInOrder(expected, found, key.verdictWordsOf(bare));
        }
        if (byNumbers.right() && hasSwappedLabels(expected, output, found)) {
            return new LenientRuling(
                    false,
                    byNumbers.taken(),
                    Optional.of(LenientRuling.Span.of(expected.numbers().get(0))),
                    Optional.of(LenientRuling.Span.of(found.get(1))),
                    List.of());
        }
        boolean denies =
                statements.stream().flatMap(clause -> clause.wording().stream()).anyMatch(YesNoWords::denies);
        boolean saysACodeInWords = !byNumbers.right()
                && (found.isEmpty() || (denies && areWithin(found, statements)))
                && !statements.isEmpty()
                && expected.numbers().size() == 1
                && CODES.contains(expected.numbers().get(0).key());
        return saysACodeInWords
                ? wordingMatcher.applyDecisions(
                        byNumbers,
                        List.of(new LenientRuling.Wording(
                                WordingMatcher.textOf(output.printed().text(), statements),
                                expected.numbers().get(0).text())))
                : byNumbers;
    }

    private static boolean areWithin(List<TextToken> numbers, List<Clause> clauses) {
        var indices =
                clauses.stream().map(clause -> clause.tokens().get(0).clause()).collect(Collectors.toSet());
        return numbers.stream().allMatch(number -> indices.contains(number.clause()));
    }

    /** Whether two different numbers have each other's label, as in {@code Max: 1, Min: 5} for {@code Min: 1, Max: 5}. */
    private static boolean hasSwappedLabels(Expected expected, Parsed output, List<TextToken> found) {
        if (found.size() != 2 || found.get(0).key().equals(found.get(1).key())) {
            return false;
        }
        var wanted = expected.numbers().stream()
                .map(number -> expected.text().wordBefore(number))
                .toList();
        var printed = found.stream()
                .map(number -> output.printed().text().wordBefore(number))
                .toList();
        return !wanted.contains("")
                && !wanted.get(0).equals(wanted.get(1))
                && printed.equals(List.of(wanted.get(1), wanted.get(0)));
    }

    /** A number and its verdict may come in either order on their line. */
    private LenientRuling compareInOrder(Expected expected, List<TextToken> foundNumbers, List<TextToken> foundWords) {
        var wanted = inOrder(expected.numbers().stream(), key.verdictWordsOf(expected.verdicts()).stream());
        var found = inOrder(foundNumbers.stream(), foundWords.stream());
        var asPrinted = LenientRuling.comparing(wanted, found, key::isSame);
        Comparator<TextToken> numbersFirst =
                Comparator.comparingInt(token -> key.hasOneVerdictPerCase() ? 0 : token.line());
        numbersFirst = numbersFirst.thenComparing(TextToken::isWord);
        boolean right = asPrinted.right()
                || LenientRuling.comparing(
                                wanted.stream().sorted(numbersFirst).toList(),
                                found.stream().sorted(numbersFirst).toList(),
                                key::isSame)
                        .right();
        return right ? asPrinted.accepted() : asPrinted;
    }

    private static List<TextToken> inOrder(Stream<TextToken> some, Stream<TextToken> others) {
        return Stream.concat(some, others)
                .sorted(Comparator.comparingInt(TextToken::start))
                .toList();
    }

    private LenientRuling asWrong(LenientRuling right, Expected expected, List<Clause> statements) {
        return new LenientRuling(
                false,
                right.taken(),
                key.verdictWordsOf(expected.verdicts()).stream().findFirst().map(LenientRuling.Span::of),
                Optional.of(LenientRuling.Span.of(statements.get(0).words().get(0))),
                List.of());
    }
}
