package dev.juez.checker.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Makes the ways of writing an accented letter equal, in linear time. */
public final class UnicodeForms {
    /** No language has so many accents on one letter, and the JDK takes quadratic time to sort them. */
    private static final Pattern PILE_OF_ACCENTS = Pattern.compile("\\p{M}{16,}+");

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}++");

    private UnicodeForms() {}

    /** With each accent joined to its letter. */
    public static String composed(String text) {
        return normalized(text, Normalizer.Form.NFC);
    }

    public static String withoutAccents(String text) {
        return isAscii(text)
                ? text
                : ACCENTS.matcher(normalized(text, Normalizer.Form.NFD)).replaceAll("");
    }

    private static String normalized(String text, Normalizer.Form form) {
        return isAscii(text) || PILE_OF_ACCENTS.matcher(text).find() ? text : Normalizer.normalize(text, form);
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(character -> character < 0x80);
    }
}
