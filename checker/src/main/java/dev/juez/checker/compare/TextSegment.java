package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.text.Excerpts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line or a token, with each byte as one character.
 *
 * @param start its place in the whole text, in bytes
 */
record TextSegment(String text, long line, long start) {
    static final Pattern SPACE = Pattern.compile("\\s+");

    private static final int SHOWN_BEFORE = 30;
    private static final int SHOWN = 60;

    /** The lines of a text. What follows the last line end is a line too, even if empty. */
    static Stream<TextSegment> linesOf(InputStream in) {
        return Stream.generate(new Lines(in)::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::get);
    }

    /** Splits this segment at the separators, leaving out empty parts. */
    Stream<TextSegment> split(Pattern separator) {
        var gaps = separator.matcher(text);
        return Stream.iterate(from(0, gaps), Objects::nonNull, last -> {
                    int end = (int) (last.start - start) + last.text.length();
                    return end == text.length() ? null : from(gaps.end(), gaps);
                })
                .filter(token -> !token.isEmpty());
    }

    private TextSegment from(int begin, Matcher gaps) {
        return new TextSegment(text.substring(begin, gaps.find() ? gaps.start() : text.length()), line, start + begin);
    }

    Stream<TextSegment> tokens() {
        return split(SPACE);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isBlank() {
        return text.chars().allMatch(TokenCursor::isSpace);
    }

    boolean hasSameText(TextSegment other) {
        return text.equals(other.text);
    }

    /** Without the white space at its end. */
    TextSegment trimmed() {
        int end = text.length();
        while (end > 0 && TokenCursor.isSpace(text.charAt(end - 1))) {
            end--;
        }
        return new TextSegment(text.substring(0, end), line, start);
    }

    /** Without the white space at either end. */
    TextSegment stripped() {
        var rest =
                tokens().findFirst().map(first -> (int) (first.start - start)).orElse(0);
        return new TextSegment(text.substring(rest), line, start + rest).trimmed();
    }

    String decoded() {
        return new String(text.getBytes(ISO_8859_1), UTF_8);
    }

    /**
     * The part to show: all of a short segment, or the part of a long one around its first difference from
     * {@code other}.
     */
    TextSegment shownBeside(TextSegment other) {
        int agreed = Math.max(0, Arrays.mismatch(text.toCharArray(), other.text.toCharArray()));
        int from = text.length() <= SHOWN ? 0 : Math.max(0, agreed - SHOWN_BEFORE);
        var bytes = (text + " ").getBytes(ISO_8859_1);
        int begin = Excerpts.characterStart(bytes, from);
        int end = Excerpts.characterStart(bytes, Math.min(text.length(), begin + SHOWN));
        return new TextSegment(text.substring(begin, end), line, start + begin);
    }

    /** The text of {@link #shownBeside}, with an ellipsis where it was cut. */
    String excerptBeside(TextSegment other) {
        var shown = shownBeside(other);
        return (shown.start > start ? "…" : "")
                + shown.decoded()
                + (shown.range().end() < range().end() ? "…" : "");
    }

    TextRange range() {
        return new TextRange(line, start, start + text.length());
    }

    /** The empty segment at the end of this one. */
    TextSegment after() {
        return new TextSegment("", line, start + text.length());
    }

    private static final class Lines {
        private final TokenCursor cursor;
        private final StringBuilder text = new StringBuilder();
        private boolean ended;

        Lines(InputStream in) {
            cursor = new TokenCursor(in, true);
        }

        Optional<TextSegment> next() {
            if (ended) {
                return Optional.empty();
            }
            var begin = cursor.here();
            text.setLength(0);
            try {
                int next = cursor.peek();
                for (; next != TokenCursor.END && next != '\n'; next = cursor.peek()) {
                    text.append((char) next);
                    cursor.skip();
                }
                ended = next == TokenCursor.END;
                if (!ended) {
                    cursor.skip();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return Optional.of(new TextSegment(text.toString(), begin.line(), begin.start()));
        }
    }
}
