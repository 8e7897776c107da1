package dev.juez.classroom.identity;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Normalises text for comparison, by removing case, accents and punctuation. */
public final class FoldedText {
    private static final Pattern MARKS = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private FoldedText() {}

    /** The text's runs of letters and digits, in lower case and without accents. */
    public static List<String> words(String text) {
        return WORD.matcher(withoutAccents(text).toLowerCase(Locale.ROOT))
                .results()
                .map(word -> word.group())
                .toList();
    }

    /** The {@link #words} of the text, with nothing between them. */
    public static String joinedWords(String text) {
        return String.join("", words(text));
    }

    /** The text without accents or invisible characters. */
    public static String withoutAccents(String text) {
        return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    }

    /** How many letters and digits two texts share at their start, once folded. */
    public static int commonPrefixLength(String one, String other) {
        // With the space, equal texts differ just past their end. Otherwise mismatch would return -1 for them.
        return Arrays.mismatch(
                (joinedWords(one) + " ").toCharArray(), joinedWords(other).toCharArray());
    }
}
