package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.text.Excerpts;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;

/** Reads a stream one segment (a token or a line) at a time, and keeps a bounded part of the current segment. */
final class TokenCursor {
    static final int END = -1;
    private static final int FIRST_BUFFER_BYTES = 256;
    private static final int LARGEST_BUFFER_BYTES = 1 << 16;
    private static final int LEAST_WORTH_SKIPPING = 16;

    /** A list printed with no spaces is one token, whose numbers can be compared only if all of it is kept. */
    private static final int KEPT = 8 << 20;

    private static final int TAB_WIDTH = 8;
    private static final int SHOWN_BEFORE = 30;
    private static final int SHOWN = 60;

    private final InputStream in;
    private final boolean byLine;
    private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
    private int position;
    private int filled;
    private boolean ended;
    private long bufferOffset;
    private long segmentStart;
    private long mismatchOffset;
    private long line = 1;

    private long gapStartLine;
    private long gapWidth;
    private byte[] segment = new byte[FIRST_BUFFER_BYTES];
    private int length;
    private int matchedLength;
    private boolean cutAtStart;
    private boolean cutAtEnd;

    TokenCursor(InputStream in, boolean byLine) {
        this.in = in;
        this.byLine = byLine;
    }

    long line() {
        return line;
    }

    /** The range of the segment just read; for a long segment, the part around its first difference. */
    TextRange segment() {
        long end = bufferOffset + position;
        long start = end - segmentStart > SHOWN ? Math.max(segmentStart, mismatchOffset - SHOWN_BEFORE) : segmentStart;
        return byLine
                ? new TextRange(line, mismatchOffset, Math.min(end, mismatchOffset + SHOWN))
                : new TextRange(line, start, Math.min(end, start + SHOWN));
    }

    /** The empty range at the current position. */
    TextRange here() {
        return new TextRange(line, bufferOffset + position, bufferOffset + position);
    }

    int peek() throws IOException {
        return position < filled ? buffer[position] & 0xFF : refill();
    }

    /** Most outputs are a few bytes, so the buffer grows only as it proves too small. */
    private int refill() throws IOException {
        if (ended) {
            return END;
        }
        if (filled > buffer.length / 2 && buffer.length < LARGEST_BUFFER_BYTES) {
            buffer = new byte[buffer.length * 4];
        }
        bufferOffset += filled;
        position = 0;
        filled = Math.max(0, in.read(buffer));
        ended = filled == 0;
        return ended ? END : buffer[0] & 0xFF;
    }

    /** A fast path: skips the whole tokens that are identical in both buffers, except the last of them. */
    void skipTokensSharedWith(TokenCursor other) {
        int most = Math.min(filled - position, other.filled - other.position);
        if (most < LEAST_WORTH_SKIPPING) {
            return;
        }
        int same =
                Arrays.mismatch(buffer, position, position + most, other.buffer, other.position, other.position + most);
        int length = same < 0 ? most : same;
        while (length > 0 && isSpace(buffer[position + length - 1])) {
            length--;
        }
        while (length > 0 && !isSpace(buffer[position + length - 1])) {
            length--;
        }
        int lines = 0;
        for (int i = position; i < position + length; i++) {
            lines += buffer[i] == '\n' ? 1 : 0;
        }
        position += length;
        line += lines;
        other.position += length;
        other.line += lines;
    }

    /** Skips the byte that {@link #peek} returned. */
    void skip() {
        if (buffer[position++] == '\n') {
            line++;
        }
    }

    /** Skips white space, and returns whether a token follows. */
    boolean findToken() throws IOException {
        gapStartLine = line;
        gapWidth = 0;
        for (int next = peek(); isSpace(next); next = peek()) {
            gapWidth = next == '\n' ? 0 : gapWidth + (next == '\t' ? TAB_WIDTH : 1);
            skip();
        }
        return peek() != END;
    }

    /** White space: how many line ends it has, and how many columns follow the last of them. */
    record Gap(long lineEnds, long width) {}

    /** The white space that {@link #findToken} skipped last. */
    Gap gap() {
        return new Gap(line - gapStartLine, gapWidth);
    }

    /** Skips the white space that is identical in both streams, and returns whether neither has more. */
    boolean skipSpaceWith(TokenCursor other) throws IOException {
        while (isSpace(peek()) && peek() == other.peek()) {
            skip();
            other.skip();
        }
        return !isSpace(peek()) && !isSpace(other.peek());
    }

    /** Reads the next segment to its end. */
    void readSegment() throws IOException {
        begin();
        finish();
    }

    /** Reads the next segment of both streams to its end, and returns whether the two are equal. */
    boolean readSegmentWith(TokenCursor other, boolean caseSensitive, boolean asciiOnly) throws IOException {
        begin();
        other.begin();
        int previous = 0;
        while (inSegment() && other.inSegment()) {
            int mine = peek();
            int theirs = other.peek();
            if (mine != theirs && (caseSensitive || lower(mine, previous) != lower(theirs, previous))) {
                break;
            }
            previous = asciiOnly ? 0 : mine;
            keepMatched();
            other.keepMatched();
        }
        boolean same = !inSegment() && !other.inSegment();
        finish();
        other.finish();
        return same;
    }

    /** The segment just read, unless it was too long to keep. */
    Optional<String> wholeSegment() {
        return cutAtStart || cutAtEnd ? Optional.empty() : Optional.of(new String(segment, 0, length, UTF_8));
    }

    /** The segment just read or, for a long one, the part around its first difference. */
    String excerpt() {
        boolean fits = !cutAtStart && length <= SHOWN;
        int from = fits || matchedLength <= SHOWN_BEFORE
                ? 0
                : Excerpts.characterStart(segment, matchedLength - SHOWN_BEFORE);
        int to = length <= from + SHOWN ? length : Excerpts.characterStart(segment, from + SHOWN);
        return (from > 0 || cutAtStart ? "…" : "")
                + new String(segment, from, to - from, UTF_8)
                + (to < length || cutAtEnd ? "…" : "");
    }

    private void begin() {
        segmentStart = bufferOffset + position;
        length = 0;
        cutAtStart = false;
        cutAtEnd = false;
    }

    private void keepMatched() {
        if (length == KEPT / 2) {
            System.arraycopy(segment, length - SHOWN, segment, 0, SHOWN);
            length = SHOWN;
            cutAtStart = true;
        }
        keep(buffer[position++]);
    }

    private void keep(byte next) {
        if (length + 1 == segment.length) {
            segment = Arrays.copyOf(segment, segment.length * 2);
        }
        segment[length++] = next;
    }

    private void finish() throws IOException {
        matchedLength = length;
        mismatchOffset = bufferOffset + position;
        for (; inSegment(); position++) {
            if (length < KEPT) {
                keep(buffer[position]);
            } else {
                cutAtEnd = true;
            }
        }
    }

    private boolean inSegment() throws IOException {
        int next = peek();
        return next != END && (byLine ? next != '\n' : !isSpace(next));
    }

    static boolean isSpace(int value) {
        return value == ' ' || (value >= '\t' && value <= '\r');
    }

    /** Folds A to Z, and the second byte of À to Þ in UTF-8, so that SÍ is sí. */
    private static int lower(int value, int previous) {
        boolean accented = previous == 0xC3 && value >= 0x80 && value <= 0x9E && value != 0x97;
        return accented || (value >= 'A' && value <= 'Z') ? value + 0x20 : value;
    }
}
