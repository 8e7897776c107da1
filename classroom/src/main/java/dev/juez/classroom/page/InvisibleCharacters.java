package dev.juez.classroom.page;

import java.util.Locale;

/** Spells out the characters that a browser would drop, or that would reorder the text around them. */
final class InvisibleCharacters {
    private InvisibleCharacters() {}

    static String spellOut(String text) {
        var visible = new StringBuilder(text.length());
        text.replace("\r\n", "\n").codePoints().forEach(character -> {
            if (isHidden(character)) {
                visible.append(String.format(Locale.ROOT, "⟨U+%04X⟩", character));
            } else {
                visible.appendCodePoint(character);
            }
        });
        return visible.toString();
    }

    private static boolean isHidden(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL -> character != '\n' && character != '\t';
            // The two joiners are part of the spelling of Persian and Indic names.
            case Character.FORMAT -> character != 0x200C && character != 0x200D;
            case Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
