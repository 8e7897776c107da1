package dev.juez.checker.lenient;

import dev.juez.checker.text.UnicodeForms;
import java.util.Locale;

/**
 * A number, a word or a single symbol of a text.
 *
 * @param text as printed; for a number, in the form {@code -12.5}, whatever marks it was printed with
 * @param key what it is compared by: for a word, its text in small letters and without accents
 * @param start the index of its first character in the text
 * @param line counted from 0
 * @param clause the index of its {@link Clause}
 */
record TextToken(Kind kind, String text, String key, int start, int end, int line, int clause) {
    enum Kind {
        NUMBER,
        WORD,
        SYMBOL
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    static String keyOf(String word) {
        return UnicodeForms.withoutAccents(word.toLowerCase(Locale.ROOT));
    }
}
