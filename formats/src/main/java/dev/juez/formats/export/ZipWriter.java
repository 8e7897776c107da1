package dev.juez.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/** A zip with fixed dates and modes, and no extra fields. */
final class ZipWriter {
    private static final int VERSION = 20;
    private static final int MADE_ON_UNIX = 3 << 8 | VERSION;
    private static final int NAMES_IN_UTF_8 = 1 << 11;
    private static final int DEFLATED = 8;
    private static final int FIRST_OF_2020 = 40 << 9 | 1 << 5 | 1;
    private static final int MOST_ENTRIES = 0xFFFE;
    private static final long MOST_BYTES = 0xFFFF_FFFEL;

    private final OutputStream out;
    private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
    private long written;
    private int entries;

    ZipWriter(OutputStream out) {
        this.out = out;
    }

    void add(String path, byte[] bytes, boolean executable) throws IOException {
        var name = path.getBytes(UTF_8);
        var deflated = Deflate.of(bytes);
        var stored = deflated.length < bytes.length ? deflated : bytes;
        var crc = new CRC32();
        crc.update(bytes);
        var shared = buffer(26)
                .putShort((short) VERSION)
                .putShort((short) NAMES_IN_UTF_8)
                .putShort((short) (stored.length < bytes.length ? DEFLATED : 0))
                .putInt(FIRST_OF_2020 << 16)
                .putInt((int) crc.getValue())
                .putInt(stored.length)
                .putInt(bytes.length)
                .putShort((short) name.length)
                .array();
        directory.write(buffer(46 + name.length)
                .putInt(0x02014B50)
                .putShort((short) MADE_ON_UNIX)
                .put(shared)
                .put(new byte[6])
                .putInt((executable ? 0100755 : 0100644) << 16)
                .putInt((int) written)
                .put(name)
                .array());
        entries++;
        write(buffer(30 + name.length).putInt(0x04034B50).put(shared).put(name).array());
        write(stored);
    }

    void finish() throws IOException {
        var end = buffer(22)
                .putInt(0x06054B50)
                .putInt(0)
                .putShort((short) entries)
                .putShort((short) entries)
                .putInt(directory.size())
                .putInt((int) written)
                .array();
        write(directory.toByteArray());
        write(end);
    }

    private void write(byte[] bytes) throws IOException {
        written += bytes.length;
        if (written > MOST_BYTES || entries > MOST_ENTRIES) {
            throw new BadInputException(Message.of("formats", "export.too-large", MOST_ENTRIES));
        }
        out.write(bytes);
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
