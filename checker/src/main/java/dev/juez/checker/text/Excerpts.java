package dev.juez.checker.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Bounded parts of what a program wrote, cut between characters. */
public final class Excerpts {
    private static final int LINE_CHARACTERS = 300;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}&&[^ ]]");

    private Excerpts() {}

    /** At most so many bytes from the start of a stream. What is not UTF-8 becomes U+FFFD. */
    public static Report.Preview preview(InputStream in, int most) throws IOException {
        return preview(in.readNBytes(most + 1), most);
    }

    /** At most so many bytes from the start of a text. */
    public static Report.Preview preview(String text, int most) {
        return preview(text.getBytes(UTF_8), most);
    }

    private static Report.Preview preview(byte[] bytes, int most) {
        boolean cut = bytes.length > most;
        return new Report.Preview(new String(bytes, 0, cut ? characterStart(bytes, most) : bytes.length, UTF_8), cut);
    }

    /** The text of a stream of which the first half of these bytes is the start, and the second half the end. */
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
    public static String line(String text) {
        var visible = INVISIBLE.matcher(text).replaceAll(match -> codePointName(match.group()));
        return visible.codePointCount(0, visible.length()) <= LINE_CHARACTERS
                ? visible
                : visible.substring(0, visible.offsetByCodePoints(0, LINE_CHARACTERS - 1)) + "…";
    }

    /** The same, line by line, for a compiler's log. */
    public static String lines(String text) {
        return text.replace('\t', ' ').lines().map(Excerpts::line).collect(Collectors.joining("\n"));
    }

    private static String codePointName(String character) {
        return String.format(Locale.ROOT, "<U+%04X>", character.codePointAt(0));
    }
}
