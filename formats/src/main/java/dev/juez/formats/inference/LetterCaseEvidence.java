package dev.juez.formats.inference;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whether capitals and small letters are what an exercise is about. They are if the answers have words that are made
 * from the input's and whose case is part of the result. The fixed words of the answers, such as YES, are no evidence.
 */
final class LetterCaseEvidence {
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern CAPITAL_INSIDE = Pattern.compile("\\p{Ll}\\p{Lu}");

    /** Fewer words than this may be a fixed set that the answer repeats in a sentence: {@code rock paper} gives {@code Paper wins}. */
    private static final int MANY_WORDS = 5;

    private LetterCaseEvidence() {}

    static boolean isShownBy(List<CaseExcerpt> cases) {
        var fixed = fixedWords(cases);
        var recased = new HashSet<String>();
        int withOwnWords = 0;
        int withEvidence = 0;
        int withStrongEvidence = 0;
        for (var each : cases) {
            var ownWords = matches(WORD, each.answer()).stream()
                    .filter(word -> !fixed.contains(lower(word)))
                    .toList();
            var given = matches(WORD, each.input());
            var evidence =
                    ownWords.stream().filter(word -> dependsOnCase(word, given)).toList();
            recased.addAll(evidence);
            withOwnWords += ownWords.isEmpty() ? 0 : 1;
            withEvidence += evidence.isEmpty() ? 0 : 1;
            withStrongEvidence += evidence.isEmpty() || onlyCapitalisesInASentence(evidence, each) ? 0 : 1;
        }
        return areLettersOfBothCases(cases)
                || (recased.size() >= MANY_WORDS && 4 * withEvidence >= withOwnWords)
                || (withStrongEvidence > 0 && 2 * withStrongEvidence >= withOwnWords);
    }

    /** Whether the answer gives a capital to words of the input, and is more or less than the input so changed. */
    private static boolean onlyCapitalisesInASentence(List<String> evidence, CaseExcerpt each) {
        var given = matches(WORD, each.input());
        boolean capitalised = evidence.stream()
                .allMatch(word -> given.contains(word.substring(0, 1).toLowerCase(Locale.ROOT) + word.substring(1)));
        return capitalised && !lower(each.answer()).contains(lower(each.input()).strip());
    }

    /** Whether every word is one letter, and some are capitals and some are not, as when 97 gives a and 65 gives A. */
    private static boolean areLettersOfBothCases(List<CaseExcerpt> cases) {
        var words = cases.stream()
                .flatMap(each -> matches(WORD, each.answer()).stream())
                .toList();
        return words.stream().allMatch(word -> word.length() == 1) && hasBothCases(String.join("", words));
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

    /** Whether a word of the answer is made from the input's, in such a way that a program could get its case wrong. */
    private static boolean dependsOnCase(String word, List<String> given) {
        if (given.isEmpty() || given.contains(word)) {
            return !given.isEmpty() && CAPITAL_INSIDE.matcher(word).find();
        }
        var letters = String.join("", given);
        if (isSubsequence(lower(word), lower(letters))) {
            return !isSubsequence(word, letters) || hasBothCases(letters);
        }
        return CAPITAL_INSIDE.matcher(word).find()
                || Stream.concat(given.stream(), Stream.of(letters))
                        .anyMatch(source -> source.length() == word.length() && isRearranged(source, word));
    }

    private static boolean isSubsequence(String part, String whole) {
        int found = 0;
        for (int i = 0; i < whole.length() && found < part.length(); i++) {
            found += whole.charAt(i) == part.charAt(found) ? 1 : 0;
        }
        return found == part.length();
    }

    /** The same letters in another order, where their case changes or must be kept; or a cipher that keeps it. */
    private static boolean isRearranged(String source, String word) {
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
