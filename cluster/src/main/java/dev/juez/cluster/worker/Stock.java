package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNull;

import dev.juez.cluster.wire.Blob;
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
 * The blobs that this worker has been sent. Each is fetched once, and checked. They lie in a private folder that goes
 * with the process, since a lab's machines are also the contestants'. Any thread may use it.
 */
public final class Stock implements AutoCloseable {
    private static final long KEPT_BYTES = 4L << 30;
    private static final int TRIES = 2;

    private final TemporaryFolder temporary = new TemporaryFolder();
    private final Map<Blob, Slot> slots = new ConcurrentHashMap<>();

    /** Where pieces come from. */
    interface Source {
        byte[] piece(Blob blob, long offset);
    }

    /** Its lock makes a second job wait for the first one's download. */
    private static final class Slot {
        final Path file;
        boolean whole;

        Slot(Path file) {
            this.file = file;
        }
    }

    /** Where a blob is, or will be. */
    Path placeOf(Blob blob) {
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
     * The blob's file, once it is here and is what its name says.
     *
     * @throws Rejection if it keeps arriving as something else
     * @throws Unfit if it cannot be written
     */
    Path fetch(Blob blob, Source source) {
        try {
            var slot = slot(blob);
            synchronized (slot) {
                // A cleaner of old temporary files may have been by.
                slot.whole = slot.whole && Files.exists(slot.file);
                for (int tries = 0; !slot.whole; tries++) {
                    Rejection.unless(tries < TRIES, "bad-data");
                    slot.whole = download(blob, source, slot.file);
                }
                return slot.file;
            }
        } catch (IOException | BadInputException e) {
            throw new Unfit(Unfit.ofDisk(e));
        }
    }

    private static boolean download(Blob blob, Source source, Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        // A download that was cut off goes on where it was.
        try (var out = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (long offset = Files.size(file); offset < blob.bytes(); ) {
                var piece = source.piece(blob, offset);
                if (piece.length == 0 || piece.length > blob.bytes() - offset) {
                    break;
                }
                out.write(piece);
                offset += piece.length;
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
            // A leftover must not cost a grade, and closing tries once more.
        }
    }

    boolean isOverfull() {
        return slots.keySet().stream().mapToDouble(Blob::bytes).sum() > (double) KEPT_BYTES;
    }

    /** Forgets them all. No job may be under way. */
    void clear() {
        slots.values().forEach(slot -> discard(slot.file));
        slots.clear();
    }

    @Override
    public void close() {
        temporary.close();
    }
}
