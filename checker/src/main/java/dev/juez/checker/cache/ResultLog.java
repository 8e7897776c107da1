package dev.juez.checker.cache;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * An entry that grows by records. Each has its own checksum and is appended by one system call, so two graders may
 * write at once, and one that is killed loses nothing that it had finished.
 */
final class ResultLog implements AutoCloseable {
    /** One that has grown past this, over many versions of a test set, starts again. */
    private static final long MOST_BYTES = 16 << 20;

    private static final int FRAME_BYTES = 2 * Integer.BYTES;

    private final @Nullable CacheDirectory shelf;
    private final String key;
    private final int keyChecksum;
    private @Nullable OutputStream out;
    private long appended;
    private boolean stopped;

    ResultLog(@Nullable CacheDirectory shelf, String key) {
        this.shelf = shelf;
        this.key = key;
        keyChecksum = (int) EntryEncoding.checksumFrom(key).getValue();
    }

    /** The records up to the first damaged one, from which the rest is cut off so that later ones can be reached. */
    List<byte[]> records() {
        var records = new ArrayList<byte[]>();
        if (shelf == null) {
            return records;
        }
        var file = shelf.fileOf(key);
        try {
            if (Files.size(file) > MOST_BYTES) {
                shelf.evict(file);
                return records;
            }
            var bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            int sound = 0;
            while (readRecord(bytes, records)) {
                sound = bytes.position();
            }
            if (sound < bytes.limit()) {
                shelf.replace(file, Content.of(Arrays.copyOf(bytes.array(), sound)));
            }
            shelf.markUsed(file);
        } catch (IOException e) {
            // Nothing is known yet.
        }
        return records;
    }

    private boolean readRecord(ByteBuffer bytes, List<byte[]> records) {
        int length = bytes.remaining() < FRAME_BYTES ? 0 : bytes.getInt();
        if (length <= 0 || length > bytes.remaining() - Integer.BYTES) {
            return false;
        }
        var record = new byte[length];
        return bytes.get(record).getInt() == checksum(record) && records.add(record);
    }

    synchronized void append(byte[] record) {
        if (shelf == null || stopped) {
            return;
        }
        var framed = ByteBuffer.allocate(record.length + FRAME_BYTES)
                .putInt(record.length)
                .put(record)
                .putInt(checksum(record));
        try {
            if (out == null) {
                out = Files.newOutputStream(shelf.fileOf(key), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
            out.write(framed.array());
            appended += framed.limit();
        } catch (IOException e) {
            stopped = true;
        }
    }

    private int checksum(byte[] record) {
        var checksum = new CRC32();
        checksum.update(record);
        return (int) checksum.getValue() ^ keyChecksum;
    }

    @Override
    public synchronized void close() {
        stopped = true;
        if (shelf != null && out != null) {
            try {
                out.close();
            } catch (IOException e) {
                // What did not reach the disk fails its checksum.
            }
            out = null;
            shelf.recordGrowth(appended);
        }
    }
}
