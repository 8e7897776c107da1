package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNull;

import dev.juez.cluster.protocol.Blob;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.disk.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files that this worker has downloaded from graders, each fetched once and checked against its hash. They are kept
 * in a private folder that is deleted on exit, since contestants may use the same machines. Thread-safe.
 */
public final class BlobCache implements AutoCloseable {
    private static final long KEPT_BYTES = 4L << 30;
    private static final int TRIES = 2;

    private final TemporaryFolder temporary = new TemporaryFolder();
    private final Map<Blob, Slot> slots = new ConcurrentHashMap<>();

    /** Requests chunks from the grader. */
    interface ChunkSource {
        byte[] chunk(Blob blob, long offset);
    }

    /** One blob's file. Its lock makes a second job wait for the first one's download. */
    private static final class Slot {
        final Path file;
        boolean verified;

        Slot(Path file) {
            this.file = file;
        }
    }

    /** The path that a blob's file has, or will have once it is fetched. */
    Path pathOf(Blob blob) {
        return slot(blob).file;
    }

    private Slot slot(Blob blob) {
        return slots.computeIfAbsent(blob, unseen -> new Slot(temporary.newPath()));
    }

    /** A path for one job's own files. */
    Path newPath() {
        return temporary.newPath();
    }

    /**
     * Returns the blob's file, downloading it first if need be.
     *
     * @throws JobRejectedException if the downloads keep failing to match the hash
     * @throws WorkerFaultException if the file cannot be written
     */
    Path fetch(Blob blob, ChunkSource source) {
        try {
            var slot = slot(blob);
            synchronized (slot) {
                // The system's cleaner of old temporary files may have deleted the file.
                slot.verified = slot.verified && Files.exists(slot.file);
                for (int tries = 0; !slot.verified; tries++) {
                    JobRejectedException.throwUnless(tries < TRIES, "bad-data");
                    slot.verified = download(blob, source, slot.file);
                }
                return slot.file;
            }
        } catch (IOException | BadInputException e) {
            throw new WorkerFaultException(WorkerFaultException.diskFaultReason(e));
        }
    }

    private static boolean download(Blob blob, ChunkSource source, Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        // An interrupted download resumes at the end of the file.
        try (var out = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (long offset = Files.size(file); offset < blob.bytes(); ) {
                var chunk = source.chunk(blob, offset);
                if (chunk.length == 0 || chunk.length > blob.bytes() - offset) {
                    break;
                }
                out.write(chunk);
                offset += chunk.length;
            }
        }
        boolean right = Content.of(file).sha256().equals(blob.sha256());
        if (!right) {
            Files.delete(file);
        }
        return right;
    }

    static void discard(Path path) {
        try {
            FolderTrees.delete(path);
        } catch (BadInputException e) {
            // A file that cannot be deleted must not fail the job; close() tries again.
        }
    }

    boolean isOverfull() {
        return slots.keySet().stream().mapToDouble(Blob::bytes).sum() > (double) KEPT_BYTES;
    }

    /** Deletes every blob. No job may be running. */
    void clear() {
        slots.values().forEach(slot -> discard(slot.file));
        slots.clear();
    }

    @Override
    public void close() {
        temporary.close();
    }
}
