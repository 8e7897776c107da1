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
 * An append-only cache entry. Each record has its own checksum and is appended by one system call, so two graders may
 * write at once, and a grader that is killed loses none of its finished results.
 */
final class ResultLog implements AutoCloseable {
    /** A log that grows past this size, over many versions of a test set, is discarded. */
    private static final long MOST_BYTES = 16 << 20;

    private static final int FRAME_BYTES = 2 * Integer.BYTES;

    private final @Nullable CacheDirectory directory;
    private final String key;
    private final int keyChecksum;
    private @Nullable OutputStream out;
    private long appended;
    private boolean stopped;

    ResultLog(@Nullable CacheDirectory directory, String key) {
        this.directory = directory;
        this.key = key;
        keyChecksum = (int) EntryEncoding.checksumFrom(key).getValue();
    }

    /**
     * Reads the records before the first damaged one, and truncates the log there so that later appends can be read.
     */
    List<byte[]> records() {
        var records = new ArrayList<byte[]>();
        if (directory == null) {
            return records;
        }
        var file = directory.fileOf(key);
        try {
            if (Files.size(file) > MOST_BYTES) {
                directory.evict(file);
                return records;
            }
            var bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            int sound = 0;
            while (readRecord(bytes, records)) {
                sound = bytes.position();
            }
            if (sound < bytes.limit()) {
                directory.replace(file, Content.of(Arrays.copyOf(bytes.array(), sound)));
            }
            directory.markUsed(file);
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
        if (directory == null || stopped) {
            return;
        }
        var framed = ByteBuffer.allocate(record.length + FRAME_BYTES)
                .putInt(record.length)
                .put(record)
                .putInt(checksum(record));
        try {
            if (out == null) {
                out = Files.newOutputStream(
                        directory.fileOf(key), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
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
        if (directory != null && out != null) {
            try {
                out.close();
            } catch (IOException e) {
                // What did not reach the disk fails its checksum.
            }
            out = null;
            directory.recordGrowth(appended);
        }
    }
}
