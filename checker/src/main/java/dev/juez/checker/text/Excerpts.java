package dev.juez.checker.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Bounded parts of what a program wrote, cut between characters. */
public final class Excerpts {
    private static final int LINE_CHARACTERS = 300;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}&&[^ ]]");

    private Excerpts() {}

    /** Decodes a shortened stream: the first half of {@code kept} is its start, and the second half is its end. */
    public static String joinStartAndEnd(byte[] kept) {
        int half = kept.length / 2;
        int tail = half;
        while (tail < half + 3 && (kept[tail] & 0xC0) == 0x80) {
            tail++;
        }
        return new String(kept, 0, characterStart(kept, half - 1), UTF_8) + "\n…\n"
                + new String(kept, tail, kept.length - tail, UTF_8);
    }

    /** The index at or just before {@code at} where a character starts. */
    public static int characterStart(byte[] utf8, int at) {
        int start = at;
        while (start > 0 && start > at - 3 && (utf8[start] & 0xC0) == 0x80) {
            start--;
        }
        return start;
    }

    /** One short line that is safe on a terminal: what would be invisible, or move the cursor, is spelt out. */
    public static String safeLine(String text) {
        var visible = INVISIBLE.matcher(text).replaceAll(match -> codePointName(match.group()));
        return visible.codePointCount(0, visible.length()) <= LINE_CHARACTERS
                ? visible
                : visible.substring(0, visible.offsetByCodePoints(0, LINE_CHARACTERS - 1)) + "…";
    }

    /** Applies {@link #safeLine} to each line, as for a compiler's log. */
    public static String safeLines(String text) {
        return text.replace('\t', ' ').lines().map(Excerpts::safeLine).collect(Collectors.joining("\n"));
    }

    private static String codePointName(String character) {
        return String.format(Locale.ROOT, "<U+%04X>", character.codePointAt(0));
    }
}
