package dev.juez.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** File names, checksums and length-prefixed bytes for cache entries. */
final class EntryEncoding {
    private EntryEncoding() {}

    /** Reads one value from a stream. */
    interface Reader<T> {
        T read(DataInputStream in) throws IOException;
    }

    /** A checksum that starts from the key, so that an entry stored under the wrong name is a miss. */
    static Checksum checksumFrom(String key) {
        var checksum = new CRC32();
        checksum.update(key.getBytes(UTF_8));
        return checksum;
    }

    static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads length-prefixed bytes. A damaged length allocates no more memory than the stream holds. */
    static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        var bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }
}
