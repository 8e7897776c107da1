package dev.juez.checker.lenient;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a program's answer among its prompts, labels and echoes, and compares only that. It learns from several cases
 * at once: a label is text that stays the same, and an echo is a place that always holds the same value of the input.
 * What is left must be the answer, whole and in order.
 */
public final class LenientComparison {
    private static final Pattern MARK_BETWEEN_DIGITS = Pattern.compile("\\d,\\d|\\d\\.\\d{3}(?!\\d)");

    private static final Pattern FAILED_VALUE =
            Pattern.compile("(?<!\\p{L})(?:nan|NaN|inf|Infinity|null|undefined)(?![\\p{L}.:])");
    private static final long SPARE_CHARACTERS = 64 << 10;
    private static final long CHARACTERS_PER_VALUE = 64;

    private final AnswerKey key;

    /**
     * @param answered cases of the problem; their outputs are not looked at
     * @param decisions what the teacher says that each wording means; empty for one that she refuses
     */
    public LenientComparison(List<CaseExample> answered, MatchRule rule, Map<String, Optional<String>> decisions) {
        var kinds = new AnswerKinds(answered);
        boolean symbolsAreData = kinds.symbolsAreData();
        var byKey = new HashMap<String, Optional<String>>();
        decisions.forEach((wording, meaning) -> byKey.put(wordingKey(wording), meaning));
        key = rule.isAboutText() || symbolsAreData || kinds.wordsAreData()
                ? new TextKey(answered, rule, symbolsAreData)
                : new VerdictKey(answered, rule, byKey);
    }

    /** The same text for wordings that differ only in numbers, capitals, accents and punctuation. */
    public static String wordingKey(String wording) {
        return VerdictKey.wordingKey(wording);
    }

    /** For the program that printed these outputs. Its way of writing numbers is the one under which most are right. */
    public OutputReader readerFor(List<CaseExample> examples) {
        var reader = readerInBestStyle(
                examples.stream().filter(LenientComparison::isReadable).toList());
        return example -> isReadable(example)
                ? reader.assess(example)
                : new LenientRuling(false, List.of(), Optional.empty(), Optional.empty(), List.of());
    }

    /** An output is wrong if it is far longer than any prompts would make it, or shows a value that failed to be computed. */
    private static boolean isReadable(CaseExample example) {
        long longest = SPARE_CHARACTERS
                + CHARACTERS_PER_VALUE
                        * (example.input().length() + (long) example.answer().length());
        return example.output().length() <= longest
                && (!FAILED_VALUE.matcher(example.output()).find()
                        || FAILED_VALUE
                                .matcher(example.input() + " " + example.answer())
                                .find());
    }

    private OutputReader readerInBestStyle(List<CaseExample> examples) {
        var best = key.readerFor(examples, NumberStyle.PLAIN);
        if (examples.stream()
                .noneMatch(each -> MARK_BETWEEN_DIGITS.matcher(each.output()).find())) {
            return best;
        }
        long mostRight = countRight(best, examples);
        for (var style : NumberStyle.values()) {
            if (style != NumberStyle.PLAIN && mostRight < examples.size()) {
                var other = key.readerFor(examples, style);
                long right = countRight(other, examples);
                if (right > mostRight) {
                    best = other;
                    mostRight = right;
                }
            }
        }
        return best;
    }

    private static long countRight(OutputReader reader, List<CaseExample> examples) {
        return examples.stream().filter(each -> reader.assess(each).right()).count();
    }
}
