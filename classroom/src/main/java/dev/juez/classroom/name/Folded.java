package dev.juez.classroom.name;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text as it is compared: without case, accents or punctuation. */
public final class Folded {
    private static final Pattern MARKS = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private Folded() {}

    /** Its runs of letters and digits, in lower case. */
    public static List<String> of(String text) {
        return WORD.matcher(plain(text).toLowerCase(Locale.ROOT))
                .results()
                .map(word -> word.group())
                .toList();
    }

    /** Those words with nothing between them. */
    public static String squashed(String text) {
        return String.join("", of(text));
    }

    /** The text without accents or invisible characters. */
    static String plain(String text) {
        return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    }
}
