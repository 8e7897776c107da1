package dev.juez.checker.compare;

import dev.juez.checker.Reason;
import java.text.Normalizer;
import java.util.stream.Collectors;

/** Explains a wrong output that looks just like the answer on a screen. */
final class LookalikeText {
    private LookalikeText() {}

    /** The same reason, with the code of each character outside ASCII if only those tell the two texts apart. */
    static Reason withCharacterCodes(Reason reason) {
        var expected = reason.expected();
        var found = reason.found();
        if (expected == null
                || found == null
                || expected.equals(found)
                || !asSeen(expected).equals(asSeen(found))) {
            return reason;
        }
        return Reason.mismatch("lookalike-text", reason.line(), withCodes(expected), withCodes(found));
    }

    /** With accents joined to their letters, every kind of space as a plain one, and no invisible characters. */
    private static String asSeen(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("\\p{Zs}", " ")
                .replaceAll("\\p{Cf}", "");
    }

    private static String withCodes(String text) {
        return text.codePoints()
                .mapToObj(code -> code < 0x80 ? Character.toString(code) : "<U+%04X>".formatted(code))
                .collect(Collectors.joining());
    }
}
