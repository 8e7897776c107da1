package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.text.Excerpts;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;

/** Walks a stream piece by piece, a piece being a token or a line, and remembers a bounded part of the current one. */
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
    private long passed;
    private long pieceStart;
    private long parting;
    private long line = 1;

    private long gapStartLine;
    private long gapWidth;
    private byte[] piece = new byte[FIRST_BUFFER_BYTES];
    private int length;
    private int agreed;
    private boolean cutAtStart;
    private boolean cutAtEnd;

    TokenCursor(InputStream in, boolean byLine) {
        this.in = in;
        this.byLine = byLine;
    }

    long line() {
        return line;
    }

    /** Where the piece just read lies in the stream; for a long one, the part around its first difference. */
    TextRange piece() {
        long end = passed + position;
        long start = end - pieceStart > SHOWN ? Math.max(pieceStart, parting - SHOWN_BEFORE) : pieceStart;
        return byLine
                ? new TextRange(line, parting, Math.min(end, parting + SHOWN))
                : new TextRange(line, start, Math.min(end, start + SHOWN));
    }

    /** The place that has been reached, where something else should stand. */
    TextRange here() {
        return new TextRange(line, passed + position, passed + position);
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
        passed += filled;
        position = 0;
        filled = Math.max(0, in.read(buffer));
        ended = filled == 0;
        return ended ? END : buffer[0] & 0xFF;
    }

    /** Passes at once the whole tokens that both streams have next, byte for byte, but for the last of them. */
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

    /** Passes the byte that {@link #peek} gave. */
    void skip() {
        if (buffer[position++] == '\n') {
            line++;
        }
    }

    /** Passes white space, and tells whether a token follows. */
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

    /** What {@link #findToken} passed last. */
    Gap gap() {
        return new Gap(line - gapStartLine, gapWidth);
    }

    /** Passes the white space that both streams have next, and tells whether neither has more. */
    boolean skipSpaceWith(TokenCursor other) throws IOException {
        while (isSpace(peek()) && peek() == other.peek()) {
            skip();
            other.skip();
        }
        return !isSpace(peek()) && !isSpace(other.peek());
    }

    /** Reads the next piece to its end. */
    void readPiece() throws IOException {
        begin();
        finish();
    }

    /** Reads the next piece of both streams to its end, and tells whether they are the same. */
    boolean readPieceWith(TokenCursor other, boolean caseSensitive, boolean asciiOnly) throws IOException {
        begin();
        other.begin();
        int previous = 0;
        while (inPiece() && other.inPiece()) {
            int mine = peek();
            int theirs = other.peek();
            if (mine != theirs && (caseSensitive || lower(mine, previous) != lower(theirs, previous))) {
                break;
            }
            previous = asciiOnly ? 0 : mine;
            keepAgreed();
            other.keepAgreed();
        }
        boolean same = !inPiece() && !other.inPiece();
        finish();
        other.finish();
        return same;
    }

    /** The piece just read, unless it was too long to keep. */
    Optional<String> whole() {
        return cutAtStart || cutAtEnd ? Optional.empty() : Optional.of(new String(piece, 0, length, UTF_8));
    }

    /** The piece just read, or for a long one the part around its first difference. */
    String excerpt() {
        boolean fits = !cutAtStart && length <= SHOWN;
        int from = fits || agreed <= SHOWN_BEFORE ? 0 : Excerpts.boundary(piece, agreed - SHOWN_BEFORE);
        int to = length <= from + SHOWN ? length : Excerpts.boundary(piece, from + SHOWN);
        return (from > 0 || cutAtStart ? "…" : "")
                + new String(piece, from, to - from, UTF_8)
                + (to < length || cutAtEnd ? "…" : "");
    }

    private void begin() {
        pieceStart = passed + position;
        length = 0;
        cutAtStart = false;
        cutAtEnd = false;
    }

    private void keepAgreed() {
        if (length == KEPT / 2) {
            System.arraycopy(piece, length - SHOWN, piece, 0, SHOWN);
            length = SHOWN;
            cutAtStart = true;
        }
        keep(buffer[position++]);
    }

    private void keep(byte next) {
        if (length + 1 == piece.length) {
            piece = Arrays.copyOf(piece, piece.length * 2);
        }
        piece[length++] = next;
    }

    private void finish() throws IOException {
        agreed = length;
        parting = passed + position;
        for (; inPiece(); position++) {
            if (length < KEPT) {
                keep(buffer[position]);
            } else {
                cutAtEnd = true;
            }
        }
    }

    private boolean inPiece() throws IOException {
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
