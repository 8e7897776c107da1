package dev.juez.checker.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A stream without what Windows editors add: it has no byte-order mark, and LF for each CRLF. */
public final class NormalizedTextStream extends InputStream {
    private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final PushbackInputStream in;

    private NormalizedTextStream(InputStream raw) throws IOException {
        in = new PushbackInputStream(raw, UTF_8_MARK.length);
        var start = in.readNBytes(UTF_8_MARK.length);
        if (!Arrays.equals(start, UTF_8_MARK)) {
            in.unread(start);
        }
    }

    /** A file that a person may have saved, which is turned into UTF-8 if it is marked as UTF-16. */
    public static InputStream open(Path file) throws IOException {
        var raw = new BufferedInputStream(Files.newInputStream(file));
        try {
            raw.mark(2);
            int mark = raw.read() << 8 | raw.read();
            raw.reset();
            return new NormalizedTextStream(mark == 0xFFFE || mark == 0xFEFF ? new Utf16(raw) : raw);
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    /** What a program printed. */
    public static InputStream openOutput(Path output) throws IOException {
        var raw = Files.newInputStream(output);
        try {
            return of(raw);
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    /** The same, from a stream. */
    public static InputStream of(InputStream output) throws IOException {
        return new NormalizedTextStream(output);
    }

    @Override
    public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (count <= 0) {
            return count;
        }
        int end = offset + count;
        int kept = offset;
        for (int i = offset; i < end; i++) {
            if (bytes[i] != '\r' || i + 1 == end || bytes[i + 1] != '\n') {
                bytes[kept++] = bytes[i];
            }
        }
        if (bytes[kept - 1] == '\r') {
            int next = in.read();
            if (next == '\n') {
                bytes[kept - 1] = '\n';
            } else if (next >= 0) {
                in.unread(next);
            }
        }
        return kept - offset;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** UTF-16 read as UTF-8. */
    private static final class Utf16 extends InputStream {
        private final Reader characters;
        private InputStream encoded = InputStream.nullInputStream();

        Utf16(InputStream raw) {
            characters = new BufferedReader(new InputStreamReader(raw, StandardCharsets.UTF_16));
        }

        @Override
        public int read() throws IOException {
            refill();
            return encoded.read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            refill();
            return encoded.read(bytes, offset, length);
        }

        private void refill() throws IOException {
            if (encoded.available() == 0) {
                var chunk = new char[4096];
                int count = Math.max(0, characters.read(chunk, 0, chunk.length - 1));
                if (count > 0 && Character.isHighSurrogate(chunk[count - 1])) {
                    chunk[count++] = (char) characters.read();
                }
                encoded = new ByteArrayInputStream(new String(chunk, 0, count).getBytes(UTF_8));
            }
        }

        @Override
        public void close() throws IOException {
            characters.close();
        }
    }
}
