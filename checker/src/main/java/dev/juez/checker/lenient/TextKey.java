package dev.juez.checker.lenient;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The key of a problem whose answers are text that the program makes: a reversed word, sorted names, a drawing. */
final class TextKey implements AnswerKey {
    private final MatchRule rule;
    private final boolean symbolsCount;
    private final boolean accentsCount;

    /** The words and symbols that every answer has as a label, with how often most answers have each. */
    private final Map<String, Long> labelCounts = new HashMap<>();

    private final Set<List<String>> commonPairs = new HashSet<>();
    private final AnswerValues values;
    private final boolean onlyEchoes;

    /** @param symbolsVary whether the answers differ in their symbols, which then count even if no input has any */
    TextKey(List<CaseExample> examples, MatchRule rule, boolean symbolsVary) {
        this.rule = rule;
        var inputs = examples.stream()
                .map(each -> TokenizedText.of(each.input(), NumberStyle.PLAIN))
                .toList();
        var answers = examples.stream()
                .map(each -> TokenizedText.of(each.answer(), NumberStyle.PLAIN))
                .toList();
        symbolsCount = symbolsVary
                || rule.columnsCount()
                || inputs.stream()
                        .flatMap(each -> each.tokens().stream())
                        .anyMatch(token -> token.kind() == TextToken.Kind.SYMBOL);
        accentsCount =
                examples.stream().anyMatch(each -> each.input().chars().anyMatch(character -> character >= 0x80));
        if (examples.stream().map(CaseExample::answer).distinct().count() > 1) {
            findLabels(inputs, answers);
        }
        var parsed = examples.stream().map(this::parsedAnswer).toList();
        values = new AnswerValues(parsed);
        onlyEchoes = parsed.stream()
                .allMatch(each ->
                        values.onlyEchoes(each) || values.resultsIn(each).isEmpty());
    }

    /** A label is in every answer but not in every input. A symbol or a single letter must also occur equally often in most answers. */
    private void findLabels(List<TokenizedText> inputs, List<TokenizedText> answers) {
        var shared = new HashSet<>(answers.get(0).textKeys());
        answers.forEach(answer -> shared.retainAll(answer.textKeys()));
        var inputKeys = inputs.stream().map(TokenizedText::textKeys).toList();
        shared.removeIf(key -> inputKeys.stream().allMatch(keys -> keys.contains(key)));
        var counts = answers.stream().map(TextKey::countsOf).toList();
        for (var key : shared) {
            long least = counts.stream()
                    .mapToLong(each -> each.getOrDefault(key, 0L))
                    .min()
                    .orElse(0);
            long withLeast = counts.stream()
                    .filter(each -> each.getOrDefault(key, 0L) == least)
                    .count();
            boolean isLongWord = key.length() > 1 && Character.isLetter(key.codePointAt(0)) && !YesNoWords.has(key);
            if (isLongWord || 2 * withLeast > answers.size()) {
                labelCounts.put(key, least);
            }
        }
        commonPairs.addAll(pairsOf(answers.get(0)));
        answers.forEach(answer -> commonPairs.retainAll(pairsOf(answer)));
    }

    private static Map<String, Long> countsOf(TokenizedText text) {
        return text.tokens().stream().collect(Collectors.groupingBy(TextToken::key, Collectors.counting()));
    }

    private static Set<List<String>> pairsOf(TokenizedText text) {
        var pairs = new HashSet<List<String>>();
        for (int i = 0; i <= text.tokens().size(); i++) {
            pairs.add(TextLabels.pairBefore(text.tokens(), i));
        }
        return pairs;
    }

    private FieldedText parsedAnswer(CaseExample example) {
        var answer = TokenizedText.of(example.answer(), NumberStyle.PLAIN);
        var counts = countsOf(answer);
        var tokens = answer.tokens();
        var linesWithWords = tokens.stream()
                .filter(token -> token.isWord() && token.key().length() > 1 && labelCounts.containsKey(token.key()))
                .map(TextToken::line)
                .collect(Collectors.toSet());
        var labels = new HashSet<Integer>();
        for (int i = 0; i < tokens.size(); i++) {
            var token = tokens.get(i);
            var usualCount = labelCounts.get(token.key());
            if (usualCount != null
                    && linesWithWords.contains(token.line())
                    && (usualCount.equals(counts.get(token.key()))
                            || commonPairs.contains(TextLabels.pairBefore(tokens, i))
                            || commonPairs.contains(TextLabels.pairBefore(tokens, i + 1)))) {
                labels.add(token.start());
            }
        }
        return FieldedText.of(
                answer, token -> mayBeValue(token) && !labels.contains(token.start()), inputValues(example));
    }

    private boolean mayBeValue(TextToken token) {
        return symbolsCount || token.kind() != TextToken.Kind.SYMBOL;
    }

    private List<TextToken> candidates(TokenizedText text) {
        return text.tokens().stream().filter(this::mayBeValue).toList();
    }

    private List<TextToken> inputValues(CaseExample example) {
        return candidates(TokenizedText.of(example.input(), NumberStyle.PLAIN));
    }

    /** If the answers only put the input in a sentence, as {@code Hello, Ana} does, that sentence is the exercise. */
    private List<TextToken> expected(FieldedText answer) {
        if (!onlyEchoes) {
            return values.resultsIn(answer);
        }
        var printed = answer.printed();
        return printed.tokens().stream()
                .filter(token -> mayBeValue(token) && !printed.clauseOf(token).isPrompt())
                .toList();
    }

    private boolean isSame(TextToken expected, TextToken found) {
        if (expected.isNumber() && found.isNumber() && expected.text().contains(".")) {
            return rule.isSameNumber(expected, found);
        }
        if (rule.letterCaseCounts()) {
            return expected.text().equals(found.text());
        }
        return accentsCount
                ? expected.text().toLowerCase(Locale.ROOT).equals(found.text().toLowerCase(Locale.ROOT))
                : expected.key().equals(found.key());
    }

    @Override
    public OutputReader readerFor(List<CaseExample> examples, NumberStyle style) {
        var labels = new TextLabels(examples.stream()
                .map(each -> {
                    var data = new HashSet<>(VerdictKey.keys(expected(parsedAnswer(each))));
                    data.addAll(VerdictKey.keys(inputValues(each)));
                    return new TextLabels.Printed(candidates(TokenizedText.of(each.output(), style)), data);
                })
                .toList());
        var finder = new ResultFinder(
                examples.stream()
                        .map(each -> {
                            var expected = expected(parsedAnswer(each));
                            return new ResultFinder.Sample(parsedOutput(each, style, labels, expected), expected);
                        })
                        .toList(),
                this::isSame);
        return example -> assess(example, style, labels, finder);
    }

    private LenientRuling assess(CaseExample example, NumberStyle style, TextLabels labels, ResultFinder finder) {
        var answer = parsedAnswer(example);
        var expected = expected(answer);
        var output = parsedOutput(example, style, labels, expected);
        var found = finder.resultsIn(output, expected.size());
        var byValues = LenientRuling.comparing(expected, found, this::isSame);
        if (!byValues.right()) {
            return byValues;
        }
        return rule.firstMisplaced(answer.printed(), expected, output.printed(), found)
                .map(at -> new LenientRuling(
                        false,
                        byValues.taken(),
                        Optional.of(LenientRuling.Span.of(expected.get(at))),
                        Optional.of(LenientRuling.Span.of(found.get(at))),
                        List.of()))
                .orElse(byValues);
    }

    private FieldedText parsedOutput(
            CaseExample example, NumberStyle style, TextLabels labels, List<TextToken> expected) {
        var output = TokenizedText.of(example.output(), style);
        var isLabel = labels.in(candidates(output), Set.copyOf(VerdictKey.keys(expected)));
        // In a drawing, a sign that is drawn on every row is no label.
        var drawnLines = output.tokens().stream()
                .filter(token -> rule.columnsCount() && token.kind() == TextToken.Kind.SYMBOL && !isLabel.test(token))
                .map(TextToken::line)
                .collect(Collectors.toCollection(HashSet::new));
        output.tokens().stream().filter(TextToken::isWord).forEach(word -> drawnLines.remove(word.line()));
        return FieldedText.of(
                output,
                token -> mayBeValue(token) && (!isLabel.test(token) || drawnLines.contains(token.line())),
                inputValues(example));
    }
}
