package dev.juez.formats.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Whether capitals and small letters are what an exercise is about. They are if the answers have words that are made
 * from the input's and whose case is part of the result. The fixed words of the answers, such as YES, are no evidence.
 */
final class LetterCaseEvidence {
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern CAPITAL_INSIDE = Pattern.compile("\\p{Ll}\\p{Lu}");

    /** Fewer words than this may be commands that the answer repeats as labels: {@code sum 3 4} gives {@code Sum: 7}. */
    private static final int MANY_WORDS = 5;

    private LetterCaseEvidence() {}

    static boolean isShownBy(List<CaseExcerpt> cases) {
        var fixed = fixedWords(cases);
        var recased = new HashSet<String>();
        int withOwnWords = 0;
        int withEvidence = 0;
        boolean computesNumbers = false;
        for (var each : cases) {
            var ownWords = matches(WORD, each.answer()).stream()
                    .filter(word -> !fixed.contains(lower(word)))
                    .toList();
            if (ownWords.isEmpty()) {
                continue;
            }
            withOwnWords++;
            var sources = sourceWords(each.input());
            var evidence = ownWords.stream()
                    .filter(word -> dependsOnCase(word, sources))
                    .toList();
            if (!evidence.isEmpty()) {
                withEvidence++;
                recased.addAll(evidence);
                computesNumbers |= !matches(DIGITS, each.input()).containsAll(matches(DIGITS, each.answer()));
            }
        }
        if (recased.size() >= MANY_WORDS) {
            return 4 * withEvidence >= withOwnWords;
        }
        return withEvidence > 0 && 2 * withEvidence >= withOwnWords && !computesNumbers;
    }

    /** The words, in small letters, that several answers have, and that some of them do not take from the input. */
    private static Set<String> fixedWords(List<CaseExcerpt> cases) {
        var seen = new HashSet<String>();
        var repeated = new HashSet<String>();
        var notFromInput = new HashSet<String>();
        for (var each : cases) {
            var inInput = Set.copyOf(matches(WORD, lower(each.input())));
            for (var word : Set.copyOf(matches(WORD, lower(each.answer())))) {
                if (!seen.add(word)) {
                    repeated.add(word);
                }
                if (!inInput.contains(word)) {
                    notFromInput.add(word);
                }
            }
        }
        repeated.retainAll(notFromInput);
        return repeated;
    }

    /** The input's words, and all its letters as one word, from which {@code fooBar} is made of {@code foo_bar}. */
    private static List<String> sourceWords(String input) {
        var words = new ArrayList<>(matches(WORD, input));
        words.add(String.join("", words));
        return words;
    }

    private static boolean dependsOnCase(String word, List<String> sources) {
        if (sources.get(0).isEmpty()) {
            return false;
        }
        if (CAPITAL_INSIDE.matcher(word).find()) {
            return true;
        }
        return !sources.contains(word)
                && sources.stream().anyMatch(source -> source.length() == word.length() && isMadeFrom(source, word));
    }

    /** The same letters in another case, in any order; or, as in a cipher, a longer word that keeps both cases. */
    private static boolean isMadeFrom(String source, String word) {
        if (Arrays.equals(letters(lower(source)), letters(lower(word)))) {
            return !Arrays.equals(letters(source), letters(word)) || hasBothCases(word);
        }
        return hasBothCases(source) && hasBothCases(word) && isShifted(lower(source), lower(word));
    }

    private static boolean isShifted(String source, String word) {
        var shifts = new HashSet<Integer>();
        for (int i = 0; i < Math.min(source.length(), word.length()); i++) {
            shifts.add(Math.floorMod(word.charAt(i) - source.charAt(i), 26));
        }
        return word.length() > 2 && shifts.size() == 1;
    }

    private static boolean hasBothCases(String word) {
        return !word.equals(lower(word)) && !word.equals(word.toUpperCase(Locale.ROOT));
    }

    private static int[] letters(String word) {
        return word.chars().sorted().toArray();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }
}
