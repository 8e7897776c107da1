package dev.juez.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** The pieces of which entries are made. */
final class EntryEncoding {
    private EntryEncoding() {}

    /** Takes one value from a stream. */
    interface Reader<T> {
        T read(DataInputStream in) throws IOException;
    }

    static String digest(String key) {
        try {
            return Content.of(key).sha256();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A checksum that covers the key too, so that an entry under another's name is a miss. */
    static Checksum checksumFrom(String key) {
        var checksum = new CRC32();
        checksum.update(key.getBytes(UTF_8));
        return checksum;
    }

    static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** A damaged length reserves no more memory than the stream has bytes. */
    static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        var bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }
}
