package dev.juez.checker.lenient;

import dev.juez.checker.lenient.VerdictKey.Expected;
import dev.juez.checker.lenient.VerdictKey.Parsed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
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

    private static final int LONGEST_VERDICT = 2;

    private final VerdictKey key;
    private final NumberStyle style;
    private final CommonClauses common;
    private final ResultFinder numbers;

    /** A clause that is printed on every case, and is the program's verdict since some case has no other. */
    private final Optional<List<String>> constantVerdict;

    private final Set<String> wordsOfEveryVerdict;
    private final boolean alwaysSaysTheSame;

    VerdictReader(VerdictKey key, List<CaseExample> examples, NumberStyle style) {
        this.key = key;
        this.style = style;
        var outputs = examples.stream().map(this::parsedOutput).toList();
        var expected = examples.stream().map(this::expected).toList();
        common = new CommonClauses(outputs.stream().map(Parsed::printed).toList());
        var learnt = new ArrayList<ResultFinder.Sample>();
        var varying = outputs.stream()
                .flatMap(each -> each.wordedClauses().stream().filter(clause -> varies(clause, each)))
                .map(clause -> VerdictKey.keys(key.tellingWordsOf(clause)))
                .collect(Collectors.toSet());
        Optional<List<String>> constant = Optional.empty();
        for (int i = 0; i < outputs.size(); i++) {
            learnt.add(new ResultFinder.Sample(
                    outputs.get(i).numbers(), expected.get(i).numbers()));
            if (constant.isEmpty() && !expected.get(i).verdicts().isEmpty()) {
                constant = constantVerdictOf(outputs.get(i), varying);
            }
        }
        constantVerdict = constant;
        numbers = new ResultFinder(learnt, key::isSame);
        var said = outputs.stream()
                .map(each -> statements(each).stream()
                        .flatMap(clause -> clause.wording().stream())
                        .toList())
                .toList();
        wordsOfEveryVerdict = new HashSet<>(said.isEmpty() ? List.of() : said.get(0));
        said.forEach(words -> wordsOfEveryVerdict.retainAll(new HashSet<>(words)));
        alwaysSaysTheSame = said.stream().distinct().count() == 1
                && expected.stream()
                                .map(this::tellingWords)
                                .map(VerdictKey::keys)
                                .distinct()
                                .count()
                        > 1;
    }

    private Parsed parsedOutput(CaseExample example) {
        var output = TokenizedText.of(example.output(), style, key::knows);
        // In "1, 2, Fizz, 4, Buzz" the words are items of the list, and no labels of the numbers.
        var listed = output.clauses().stream()
                .map(key::tellingWordsOf)
                .filter(words -> words.size() > LONGEST_VERDICT && !key.hasOneVerdictACase())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        return Parsed.of(example.input(), output, token -> token.isNumber() || listed.contains(token));
    }

    private Expected expected(CaseExample example) {
        return key.expected(Parsed.answerOf(example));
    }

    /**
     * If nothing in this output varies: its last verdict, or else its last clause after the prompts that may be one.
     *
     * @param saidElsewhere the telling words of the clauses that vary in the program's other outputs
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
                        || !key.tellingWordsOf(clause).isEmpty());
        var verdicts = clauses.stream()
                .filter(clause -> !clause.isPrompt() && isOneOfTheVerdicts(clause))
                .filter(clause -> !saidElsewhere.contains(VerdictKey.keys(key.tellingWordsOf(clause))));
        return Stream.concat(afterPrompts, verdicts)
                .reduce((earlier, later) -> later)
                .map(Clause::wording);
    }

    private boolean isOneOfTheVerdicts(Clause clause) {
        return !key.tellingWordsOf(clause).isEmpty() && isUnambiguous(clause);
    }

    /** A verdict with no other word is never a title, even if it is printed on every case. */
    private boolean varies(Clause clause, Parsed output) {
        if (common.isInOpening(clause)) {
            return false;
        }
        if (!common.isFixed(clause, output.printed())) {
            return true;
        }
        var telling = VerdictKey.keys(key.tellingWordsOf(clause));
        return !clause.isPrompt()
                && clause.wording().stream().allMatch(word -> key.knows(word) || YesNoWords.has(word))
                && (telling.isEmpty()
                        ? clause.wording().stream().allMatch(YesNoWords::has)
                        : key.spellsVerdicts(telling));
    }

    /** The clauses in which the program says something about this case. */
    private List<Clause> statements(Parsed output) {
        return output.wordedClauses().stream()
                .filter(clause -> varies(clause, output) || constantVerdict.equals(Optional.of(clause.wording())))
                .toList();
    }

    private List<TextToken> tellingWords(Expected expected) {
        return tellingWords(expected.verdicts());
    }

    private List<TextToken> tellingWords(List<Clause> clauses) {
        return clauses.stream()
                .flatMap(clause -> key.tellingWordsOf(clause).stream())
                .toList();
    }

    @Override
    public LenientRuling assess(CaseExample example) {
        var expected = expected(example);
        var output = parsedOutput(example);
        var found = numbers.resultsIn(output.numbers(), expected.numbers().size()).stream()
                .filter(TextToken::isNumber)
                .toList();
        var byNumbers = LenientRuling.comparing(expected.numbers(), found, key::isSame);
        var statements = statements(output);
        if (expected.verdicts().isEmpty()) {
            return withoutVerdicts(expected, output, found, byNumbers);
        }
        var words = tellingWords(statements);
        var asPrinted = compareInOrder(expected, found, words);
        // In "Failed, you need 60" the number is part of the wording.
        boolean numbersAreWording = expected.numbers().isEmpty()
                && areWithin(found, statements)
                && statements.stream().anyMatch(clause -> hasOwnWords(clause, output, words.isEmpty()));
        if (!byNumbers.right() && !numbersAreWording) {
            boolean saysItWithANumber = expected.numbers().isEmpty()
                    && words.isEmpty()
                    && found.size() == 1
                    && CODES.contains(found.get(0).key());
            return saysItWithANumber
                    ? decided(asPrinted, List.of(wording(found.get(0).text(), expected.text(), expected.verdicts())))
                    : asPrinted;
        }
        boolean plain = statements.stream().allMatch(this::isUnambiguous);
        boolean ownWords = statements.stream().anyMatch(clause -> hasOwnWords(clause, output, words.isEmpty()));
        if (statements.isEmpty() || (plain && (asPrinted.right() || !ownWords))) {
            return asPrinted;
        }
        var wrong = asPrinted.right() ? asWrong(asPrinted, expected, statements) : asPrinted;
        var wordings = paired(statements, expected, output);
        var taken = statements.stream().flatMap(clause -> clause.words().stream());
        var marked = new LenientRuling(
                false, LenientRuling.spans(inOrder(found.stream(), taken)), wrong.expected(), wrong.found(), List.of());
        return alwaysSaysTheSame || wordings.isEmpty() ? wrong : decided(marked, wordings.get());
    }

    /** Words are labels here, but for a bare verdict that the answer does not have, or one in place of a code. */
    private LenientRuling withoutVerdicts(
            Expected expected, Parsed output, List<TextToken> found, LenientRuling byNumbers) {
        var statements = statements(output);
        var bare = output.wordedClauses().stream()
                .filter(clause -> !common.isInOpening(clause) || clause.isPrompt())
                .filter(clause ->
                        key.tellingWordsOf(clause).size() == clause.words().size())
                .filter(clause -> key.spellsVerdicts(clause.wording()))
                .toList();
        if (!bare.isEmpty()) {
            return compareInOrder(expected, found, tellingWords(bare));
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
                ? decided(
                        byNumbers,
                        List.of(new LenientRuling.Wording(
                                textOf(output.printed().text(), statements),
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
        var wanted = inOrder(expected.numbers().stream(), tellingWords(expected).stream());
        var found = inOrder(foundNumbers.stream(), foundWords.stream());
        var asPrinted = LenientRuling.comparing(wanted, found, key::isSame);
        Comparator<TextToken> numbersFirst =
                Comparator.comparingInt(token -> key.hasOneVerdictACase() ? 0 : token.line());
        numbersFirst = numbersFirst.thenComparing(TextToken::isWord);
        boolean right = asPrinted.right()
                || LenientRuling.comparing(
                                wanted.stream().sorted(numbersFirst).toList(),
                                found.stream().sorted(numbersFirst).toList(),
                                key::isSame)
                        .right();
        return right ? accepted(asPrinted) : asPrinted;
    }

    private static List<TextToken> inOrder(Stream<TextToken> some, Stream<TextToken> others) {
        return Stream.concat(some, others)
                .sorted(Comparator.comparingInt(TextToken::start))
                .toList();
    }

    /**
     * Whether its telling words can be taken at their face. They cannot if it denies something of its own, or if a yes
     * or a no is followed by other words, since {@code No, it is even} may answer another question than the answer does.
     */
    private boolean isUnambiguous(Clause clause) {
        var telling = key.tellingWordsOf(clause);
        var words = clause.words();
        if (words.stream().anyMatch(word -> YesNoWords.denies(word.key()) && !key.isTelling(word))) {
            return false;
        }
        boolean onlyYesOrNo = !telling.isEmpty() && telling.stream().allMatch(word -> YesNoWords.has(word.key()));
        return key.spellsVerdicts(VerdictKey.keys(telling))
                && (!onlyYesOrNo
                        || words.stream()
                                .filter(word -> word.start() > telling.get(0).start())
                                .allMatch(word -> key.knows(word.key())));
    }

    /**
     * Whether it has words that come neither from the answers nor from the input, and are no labels.
     *
     * @param nothingToLabel whether the output has no telling word, so that even the words of every verdict are its own
     */
    private boolean hasOwnWords(Clause clause, Parsed output, boolean nothingToLabel) {
        return clause.wording().stream()
                .anyMatch(word -> !key.knows(word)
                        && !output.printed().inputWords().contains(word)
                        && (!wordsOfEveryVerdict.contains(word) || nothingToLabel));
    }

    /** Each wording of the program's own beside the verdict that it stands for; none if they cannot be paired. */
    private Optional<List<LenientRuling.Wording>> paired(List<Clause> statements, Expected expected, Parsed output) {
        var printed = output.printed().text();
        if (key.hasOneVerdictACase()) {
            return Optional.of(List.of(
                    wording(textOf(withoutEchoes(statements, output), printed), expected.text(), expected.verdicts())));
        }
        var candidates = statements.size() == expected.verdicts().size()
                ? statements
                : statements.stream()
                        .filter(clause -> !common.isInEveryCase(clause, output.printed())
                                || !key.tellingWordsOf(clause).isEmpty())
                        .toList();
        if (candidates.size() != expected.verdicts().size()) {
            return Optional.empty();
        }
        var wordings = new ArrayList<LenientRuling.Wording>();
        for (int i = 0; i < candidates.size(); i++) {
            var clause = candidates.get(i);
            var verdict = expected.verdicts().get(i);
            boolean same =
                    VerdictKey.keys(key.tellingWordsOf(clause)).equals(VerdictKey.keys(key.tellingWordsOf(verdict)));
            if (isUnambiguous(clause) && !same && !key.tellingWordsOf(clause).isEmpty()) {
                return Optional.empty();
            } else if (!isUnambiguous(clause) || !same) {
                wordings.add(wording(
                        textOf(withoutEchoes(List.of(clause), output), printed), expected.text(), List.of(verdict)));
            }
        }
        return Optional.of(wordings.stream().distinct().toList());
    }

    private List<TextToken> withoutEchoes(List<Clause> clauses, Parsed output) {
        return clauses.stream()
                .flatMap(clause -> clause.tokens().stream())
                .filter(token -> !token.isWord()
                        || key.knows(token.key())
                        || wordsOfEveryVerdict.contains(token.key())
                        || YesNoWords.has(token.key())
                        || !output.printed().inputWords().contains(token.key()))
                .toList();
    }

    private static LenientRuling.Wording wording(String printed, TokenizedText answer, List<Clause> verdicts) {
        return new LenientRuling.Wording(printed, textOf(answer, verdicts));
    }

    private static String textOf(TokenizedText text, List<Clause> clauses) {
        return textOf(
                clauses.stream().flatMap(clause -> clause.tokens().stream()).toList(), text);
    }

    /** With {@code #} for each number, so that one wording serves every case. */
    private static String textOf(List<TextToken> tokens, TokenizedText text) {
        return tokens.stream()
                .map(token ->
                        (token.start() > 0 && Character.isWhitespace(text.text().charAt(token.start() - 1)) ? " " : "")
                                + (token.isNumber() ? "#" : token.text()))
                .collect(Collectors.joining())
                .strip();
    }

    /** Right if the teacher accepted each wording with this meaning, and wrong if she gave one another or refused it. */
    private LenientRuling decided(LenientRuling wrong, List<LenientRuling.Wording> wordings) {
        var undecided = new ArrayList<LenientRuling.Wording>();
        for (var wording : wordings) {
            var decision = key.decisionOn(wording.printed());
            if (decision.isEmpty()) {
                undecided.add(wording);
            } else if (!decision.get().map(this::meaningOf).equals(Optional.of(meaningOf(wording.meaning())))) {
                return wrong;
            }
        }
        return undecided.isEmpty()
                ? accepted(wrong)
                : new LenientRuling(false, wrong.taken(), wrong.expected(), wrong.found(), undecided);
    }

    private List<String> meaningOf(String answer) {
        var text = TokenizedText.of(answer, NumberStyle.PLAIN);
        var words = tellingWords(text.clauses());
        return VerdictKey.keys(words.isEmpty() ? text.tokens() : words);
    }

    private static LenientRuling accepted(LenientRuling other) {
        return new LenientRuling(true, other.taken(), Optional.empty(), Optional.empty(), List.of());
    }

    private LenientRuling asWrong(LenientRuling right, Expected expected, List<Clause> statements) {
        return new LenientRuling(
                false,
                right.taken(),
                tellingWords(expected).stream().findFirst().map(LenientRuling.Span::of),
                Optional.of(LenientRuling.Span.of(statements.get(0).words().get(0))),
                List.of());
    }
}
