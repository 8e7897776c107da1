package dev.juez.checker.cache;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.FolderTrees;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Entries by key, in a folder that several graders may use at once. A key is any text that says all that decides the
 * entry. Nothing here throws: an entry that is damaged or cannot be read is a miss, and one that cannot be written is
 * not kept.
 *
 * <p>An entry is one file, renamed into place, and its user gets a copy. So no lock is needed, evicting an entry
 * disturbs nobody, and no program is ever given a path inside the cache.
 */
public final class CacheStore {
    private static final long MOST_BYTES = 1L << 30;

    private final @Nullable CacheDirectory shelf;

    private CacheStore(@Nullable CacheDirectory shelf) {
        this.shelf = shelf;
    }

    /** One that keeps nothing. */
    public static CacheStore none() {
        return new CacheStore(null);
    }

    /** One of at most 1 GiB in this folder, which is made if need be; or {@link #none} if it cannot be private. */
    public static CacheStore in(Path folder) {
        return in(folder, MOST_BYTES);
    }

    /** The same with another bound. */
    public static CacheStore in(Path folder, long mostBytes) {
        try {
            return new CacheStore(CacheDirectory.open(folder.resolve("entries"), mostBytes));
        } catch (IOException e) {
            return none();
        }
    }

    /** Whether it has nothing and will keep nothing. */
    public boolean isNone() {
        return shelf == null;
    }

    /** Whether what is saved now may be there for a later run. */
    public boolean keeps() {
        return shelf != null && shelf.isWritable();
    }

    /** Whether there is an entry, which may yet turn out to be damaged. */
    public boolean has(String key) {
        return shelf != null && Files.exists(shelf.fileOf(key));
    }

    /** Keeps the files that are in this folder and beneath it, each with its mark as executable. */
    public void save(String key, Path folder) {
        put(key, out -> FolderArchive.pack(folder, out));
    }

    /** Copies what {@link #save} kept into an empty folder, and tells whether it did. A miss leaves it empty. */
    public boolean restore(String key, Path folder) {
        if (get(key, in -> FolderArchive.unpack(in, folder)).isPresent()) {
            return true;
        }
        try (var listing = Files.list(folder)) {
            listing.toList().forEach(FolderTrees::delete);
        } catch (IOException | BadInputException e) {
            // The caller's own writing will meet the same fault, and report it.
        }
        return false;
    }

    /** Keeps a few bytes. */
    public void write(String key, byte[] bytes) {
        put(key, out -> EntryEncoding.writeBytes(new DataOutputStream(out), bytes));
    }

    /** What {@link #write} kept. */
    public Optional<byte[]> read(String key) {
        return get(key, EntryEncoding::readBytes);
    }

    /** Making an entry. */
    public interface Work {
        void run() throws IOException;
    }

    /** Does work that is too costly to do twice, unless another grader is at it; tells whether it did. */
    public boolean alone(String key, Work work) throws IOException {
        if (shelf == null || !keeps()) {
            work.run();
            return true;
        }
        try (var file =
                FileChannel.open(shelf.fileOf("lock " + key), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (isLockedByAnother(file)) {
                return false;
            }
            work.run();
            return true;
        }
    }

    /** If it is not, it is now, until the file is closed. */
    private static boolean isLockedByAnother(FileChannel file) {
        try {
            return file.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException e) {
            // This file system has no locks, so the work may be done twice.
            return false;
        }
    }

    /** The entry under this key that grows by small records. It must be closed. */
    ResultLog openLog(String key) {
        return new ResultLog(shelf, key);
    }

    private void put(String key, Content content) {
        if (shelf != null) {
            shelf.replace(shelf.fileOf(key), out -> {
                var checksum = EntryEncoding.checksumFrom(key);
                content.writeTo(new CheckedOutputStream(out, checksum));
                new DataOutputStream(out).writeLong(checksum.getValue());
            });
        }
    }

    private <T> Optional<T> get(String key, EntryEncoding.Reader<T> reader) {
        if (shelf == null) {
            return Optional.empty();
        }
        var file = shelf.fileOf(key);
        var checksum = EntryEncoding.checksumFrom(key);
        try (var in = new DataInputStream(
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), checksum))) {
            var value = reader.read(in);
            if (checksum.getValue() != in.readLong()) {
                return Optional.empty();
            }
            shelf.markUsed(file);
            return Optional.of(value);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
