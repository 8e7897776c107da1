package dev.juez.generator.coverage;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** A fast 64-bit checksum of the bytes written to it, for detecting duplicate inputs. Not cryptographic. */
public final class ByteFingerprint extends OutputStream {
    private final CRC32 one = new CRC32();
    private final CRC32C other = new CRC32C();
    private long length;

    public static long of(ByteBuffer bytes) {
        var fingerprint = new ByteFingerprint();
        fingerprint.one.update(bytes.duplicate());
        fingerprint.other.update(bytes.duplicate());
        return fingerprint.value();
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        one.update(bytes, from, count);
        other.update(bytes, from, count);
        length += count;
    }

    public long value() {
        return one.getValue() << 32 | other.getValue();
    }

    long length() {
        return length;
    }
}
