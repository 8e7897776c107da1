package dev.juez.generator.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.data.Alphabet;
import dev.juez.generator.layout.Step;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The bytes of an input and a position in them. It knows white space and tokens, not the spec. */
final class Tape {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final int SHOWN = 30;
    private static final int WINDOW = 1 << 15;
    private static final int LOOK_BACK = 256;

    private final ByteBuffer bytes;
    private final int end;
    // A copy of the bytes near the position: reading an array is several times as fast as reading a mapped file.
    private final byte[] window;
    private int windowStart;
    private int at;
    private int lineStart;
    private boolean gap;
    private boolean clean = true;

    Tape(ByteBuffer bytes) {
        this.bytes = bytes;
        end = bytes.limit();
        window = new byte[Math.min(end, WINDOW)];
        bytes.get(0, window);
        if (sees(0, BYTE_ORDER_MARK)) {
            rewind(BYTE_ORDER_MARK.length);
            clean = false;
        }
    }

    int position() {
        return at;
    }

    int lineStart() {
        return lineStart;
    }

    int remaining() {
        return end - at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** Goes back to the start of a line. */
    void rewind(int position) {
        at = position;
        lineStart = position;
        gap = false;
    }

    /** The byte at an offset, or -1 past the end. */
    int byteAt(int offset) {
        int place = offset - windowStart;
        return place >= 0 && place < window.length ? window[place] & 0xFF : slideTo(offset);
    }

    /** The eight bytes from here, the first lowest; or 0, which holds no digit, if they are not at hand. */
    long eightBytesAt(int offset) {
        int place = offset - windowStart;
        return place >= 0 && place + Long.BYTES <= window.length ? (long) Digits.EIGHT_BYTES.get(window, place) : 0;
    }

    private int slideTo(int offset) {
        if (offset >= end) {
            return -1;
        }
        windowStart = Math.min(Math.max(0, offset - LOOK_BACK), end - window.length);
        bytes.get(windowStart, window);
        return window[offset - windowStart] & 0xFF;
    }

    boolean sees(int offset, byte[] text) {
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
                    && sees(offset, alphabet.spelling(i))) {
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

    /** Whether it had no byte order mark, only LF for line ends, and one after the last line. */
    boolean isClean() {
        return clean;
    }

    /** Notes that a space is due, if more follows on this line. */
    void gap() {
        gap = at > lineStart;
    }

    /** Where the next token would start. */
    int tokenStart() {
        return gap && byteAt(at) == ' ' ? at + 1 : at;
    }

    /** Passes the space that is due before a token; {@code name} is what the spec expects next. */
    void beginToken(String name) {
        if (gap) {
            if (byteAt(at) != ' ') {
                throw expected(isLineEnd(at) ? named(name) : Message.of("generator", "input.a-space"));
            }
            at++;
            gap = false;
        }
    }

    void literal(Step.Literal literal) {
        if (literal.bytes().length > 0) {
            beginToken(literal.text());
            if (!sees(at, literal.bytes())) {
                throw expected(named(literal.text()));
            }
            at += literal.bytes().length;
        }
    }

    void endLine() {
        if (!isLineEnd(at) || (at == end && at == lineStart)) {
            boolean trailing = byteAt(at) == ' ' && isLineEnd(at + 1);
            throw trailing
                    ? new Mismatch(at, "input.trailing-space")
                    : expected(Message.of("generator", "input.end-of-line"));
        }
        clean &= byteAt(at) == '\n';
        rewind(Math.min(end, at + (byteAt(at) == '\r' && byteAt(at + 1) == '\n' ? 2 : 1)));
    }

    static Message named(String name) {
        return Message.of("generator", "input.named", name);
    }

    /** The fault of finding something else here. */
    Mismatch expected(Message what) {
        int offset = at;
        return new Mismatch(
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
        return next < 0
                ? Message.of("generator", "input.end-of-file")
                : isLineEnd(offset)
                        ? Message.of("generator", "input.end-of-line")
                        : next == ' '
                                ? Message.of("generator", "input.extra-space")
                                : next == '\t' ? Message.of("generator", "input.a-tab") : named(token(offset));
    }

    private String token(int offset) {
        return token(offset, end);
    }

    /** The token at an offset, cut at {@code limit}, short and printable. */
    String token(int offset, int limit) {
        int to = offset;
        while (to < limit && !isTokenEnd(to) && to - offset < SHOWN) {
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
        int start = sees(0, BYTE_ORDER_MARK) ? Math.min(offset, BYTE_ORDER_MARK.length) : 0;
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
