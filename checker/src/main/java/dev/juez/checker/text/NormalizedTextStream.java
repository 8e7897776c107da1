package dev.juez.checker.text;

import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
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

    /** Opens a file that a person may have saved. If it is marked as UTF-16, it is read as UTF-8. */
    public static InputStream open(Path file) throws IOException {
        return of(TextFiles.openAsUtf8(file));
    }

    /** Opens the file that holds a program's output. */
    public static InputStream openOutput(Path output) throws IOException {
        return of(Files.newInputStream(output));
    }

    /** Normalizes a program's output that is already open. */
    public static InputStream of(InputStream output) throws IOException {
        try {
            return new NormalizedTextStream(output);
        } catch (IOException e) {
            output.close();
            throw e;
        }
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
}
