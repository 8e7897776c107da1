package dev.juez.generator.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.data.Alphabet;
import dev.juez.generator.layout.LayoutStep;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A position in the bytes of an input, with operations on white space and tokens. It knows nothing of the spec. */
final class InputScanner {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final int MAX_TOKEN_BYTES_SHOWN = 30;
    private static final int WINDOW_BYTES = 1 << 15;
    private static final int LOOK_BACK_BYTES = 256;

    private final ByteBuffer bytes;
    private final int end;
    // A copy of the bytes near the position: reading an array is several times as fast as reading a mapped file.
    private final byte[] window;
    private int windowStart;
    private int position;
    private int lineStart;
    private boolean expectGap;
    private boolean clean = true;
    private final boolean finalNewlineOptional;
    private boolean finalNewlineOmitted;

    InputScanner(ByteBuffer bytes, boolean finalNewlineOptional) {
        this.finalNewlineOptional = finalNewlineOptional;
        this.bytes = bytes;
        end = bytes.limit();
        window = new byte[Math.min(end, WINDOW_BYTES)];
        bytes.get(0, window);
        if (matchesAt(0, BYTE_ORDER_MARK)) {
            rewind(BYTE_ORDER_MARK.length);
            clean = false;
        }
    }

    int position() {
        return position;
    }

    int lineStart() {
        return lineStart;
    }

    int remaining() {
        return end - position;
    }

    void moveTo(int offset) {
        position = offset;
    }

    /** Goes back to the start of a line. */
    void rewind(int offset) {
        position = offset;
        lineStart = offset;
        expectGap = false;
        finalNewlineOmitted &= offset == end;
    }

    /** The byte at an offset, or -1 past the end. */
    int byteAt(int offset) {
        int place = offset - windowStart;
        return place >= 0 && place < window.length ? window[place] & 0xFF : slideTo(offset);
    }

    /** The eight bytes from here, the first lowest; or 0, which holds no digit, if they are not at hand. */
    long eightBytesAt(int offset) {
        int place = offset - windowStart;
        return place >= 0 && place + Long.BYTES <= window.length ? PackedDigits.load(window, place) : 0;
    }

    /**
     * Reads ordinary integers that each follow one space into {@code column[from..to)}, and returns how many it read.
     */
    int readSpacedIntegers(long[] column, int from, int to, long least, long most) {
        var integers = new SpacedIntegerParser(window, position - windowStart);
        int count = integers.parseInto(column, from, to, least, most);
        position = windowStart + integers.offset();
        return count;
    }

    private int slideTo(int offset) {
        if (offset >= end) {
            return -1;
        }
        windowStart = Math.min(Math.max(0, offset - LOOK_BACK_BYTES), end - window.length);
        bytes.get(windowStart, window);
        return window[offset - windowStart] & 0xFF;
    }

    boolean matchesAt(int offset, byte[] text) {
        for (int i = 0; i < text.length; i++) {
            if (byteAt(offset + i) != (text[i] & 0xFF)) {
                return false;
            }
        }
        return true;
    }

    /** The position in an alphabet of the longest word that stands at an offset, or -1. */
    int match(Alphabet alphabet, int offset) {
        if (alphabet.isOneByteEach()) {
            return alphabet.positionOfByte(byteAt(offset));
        }
        int best = -1;
        for (int i = 0; i < alphabet.size(); i++) {
            if ((best < 0 || alphabet.spelling(i).length > alphabet.spelling(best).length)
                    && matchesAt(offset, alphabet.spelling(i))) {
                best = i;
            }
        }
        return best;
    }

    boolean isLineEnd(int offset) {
        int next = byteAt(offset);
        return next == '\n' || next == '\r' || next < 0;
    }

    boolean isTokenEnd(int offset) {
        return byteAt(offset) == ' ' || isLineEnd(offset);
    }

    /** Whether the text so far has no byte order mark, and ends every line with LF alone. */
    boolean isClean() {
        return clean;
    }

    /** Whether the last line lacked its line end, in a spec that allows that. */
    boolean isFinalNewlineOmitted() {
        return finalNewlineOmitted;
    }

    /** Notes that a space must come before the next token on this line, if there is one. */
    void expectGap() {
        expectGap = position > lineStart;
    }

    /** Where the next token would start. */
    int tokenStart() {
        return expectGap && byteAt(position) == ' ' ? position + 1 : position;
    }

    /** Consumes the space that is due before a token. {@code name} describes the token, for an error message. */
    void beginToken(String name) {
        if (expectGap) {
            if (byteAt(position) != ' ') {
                throw expected(isLineEnd(position) ? inQuotes(name) : Message.of("generator", "input.a-space"));
            }
            position++;
            expectGap = false;
        }
    }

    void readLiteral(LayoutStep.Literal literal) {
        if (literal.bytes().length > 0) {
            beginToken(literal.text());
            if (!matchesAt(position, literal.bytes())) {
                throw expected(inQuotes(literal.text()));
            }
            position += literal.bytes().length;
        }
    }

    void endLine() {
        boolean emptyInput = end == 0 && finalNewlineOptional && !finalNewlineOmitted;
        if (!isLineEnd(position) || (position == end && position == lineStart && !emptyInput)) {
            boolean trailing = byteAt(position) == ' ' && isLineEnd(position + 1);
            throw trailing
                    ? new SpecMismatchException(position, "input.trailing-space")
                    : expected(Message.of("generator", "input.end-of-line"));
        }
        finalNewlineOmitted = finalNewlineOptional && position == end;
        clean &= byteAt(position) == '\n' || finalNewlineOmitted;
        rewind(Math.min(end, position + (byteAt(position) == '\r' && byteAt(position + 1) == '\n' ? 2 : 1)));
    }

    static Message inQuotes(String name) {
        return Message.of("generator", "input.named", name);
    }

    /** The exception for finding something other than {@code what} at the current position. */
    SpecMismatchException expected(Message what) {
        int offset = position;
        return new SpecMismatchException(
                offset,
                () -> token(offset).contains("\uFFFD")
                        ? Message.of("generator", "input.not-utf8")
                        : Message.of("generator", "input.expected", what, found(offset)));
    }

    private Message found(int offset) {
        int next = byteAt(offset);
        if (next == ' ' && !isTokenEnd(offset + 1) && offset > 0 && !isTokenEnd(offset - 1)) {
            return Message.of("generator", "input.more", token(offset + 1));
        }
        return switch (next) {
            case -1 -> Message.of("generator", "input.end-of-file");
            case '\n', '\r' -> Message.of("generator", "input.end-of-line");
            case ' ' -> Message.of("generator", "input.extra-space");
            case '\t' -> Message.of("generator", "input.a-tab");
            default -> inQuotes(token(offset));
        };
    }

    private String token(int offset) {
        return token(offset, end);
    }

    /** The token at an offset, up to {@code limit}, shortened and made printable for a message. */
    String token(int offset, int limit) {
        int to = offset;
        while (to < limit && !isTokenEnd(to) && to - offset < MAX_TOKEN_BYTES_SHOWN) {
            to++;
        }
        return text(offset, to).replaceAll("[\\p{Cc}\\p{Cf}\\p{Z}]", "\uFFFD")
                + (to == limit || isTokenEnd(to) ? "" : "…");
    }

    String text(int from, int to) {
        return UTF_8.decode(bytes.slice(from, to - from)).toString();
    }

    /** The line and column of an offset, with the line itself if it is short. */
    Place place(Path file, int offset) {
        int line = 1;
        int start = matchesAt(0, BYTE_ORDER_MARK) ? Math.min(offset, BYTE_ORDER_MARK.length) : 0;
        for (int i = start; i < offset; i++) {
            if (byteAt(i) == '\n' || (byteAt(i) == '\r' && byteAt(i + 1) != '\n')) {
                line++;
                start = i + 1;
            }
        }
        int to = offset;
        while (!isLineEnd(to) && to - offset < 200) {
            to++;
        }
        return offset - start > 10_000
                ? new Place(file, line, offset - start + 1, null)
                : new Place(file, line, text(start, offset).length() + 1, text(start, to));
    }
}
