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
 * A cache by key, in a folder that several graders may use at once. A key is a text that includes everything on which
 * the entry depends. Nothing here throws: a damaged or unreadable entry is a miss, and a failed write is ignored.
 *
 * <p>An entry is one file, renamed into place, and a reader gets a copy. So no lock is needed, evicting an entry
 * disturbs nobody, and no program is ever given a path inside the cache.
 */
public final class CacheStore {
    private static final long MOST_BYTES = 1L << 30;

    private final @Nullable CacheDirectory directory;

    private CacheStore(@Nullable CacheDirectory directory) {
        this.directory = directory;
    }

    /** A cache that keeps nothing. */
    public static CacheStore none() {
        return new CacheStore(null);
    }

    /** A cache of at most 1 GiB in this folder, which is created if needed; {@link #none} if it cannot be private. */
    public static CacheStore open(Path folder) {
        return open(folder, MOST_BYTES);
    }

    /** As {@link #open(Path)}, with another size limit. */
    public static CacheStore open(Path folder, long mostBytes) {
        try {
            return new CacheStore(CacheDirectory.open(folder.resolve("entries"), mostBytes));
        } catch (IOException e) {
            return none();
        }
    }

    /** Whether caching is off. */
    public boolean isNone() {
        return directory == null;
    }

    /** Whether what is saved now may be there for a later run. */
    public boolean isWritable() {
        return directory != null && directory.isWritable();
    }

    /** Whether there is an entry, which may yet turn out to be damaged. */
    public boolean has(String key) {
        return directory != null && Files.exists(directory.fileOf(key));
    }

    /** Saves all the files beneath this folder, with their executable bits. */
    public void save(String key, Path folder) {
        put(key, out -> FolderArchive.pack(folder, out));
    }

    /** Copies what {@link #save} kept into an empty folder. On a miss, returns false and leaves the folder empty. */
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

    /** Work that produces an entry. */
    public interface EntryProducer {
        void run() throws IOException;
    }

    /** Does costly work unless another grader is already doing it, and returns whether it did. */
    public boolean runUnlessLocked(String key, EntryProducer entryProducer) throws IOException {
        if (directory == null || !isWritable()) {
            entryProducer.run();
            return true;
        }
        try (var file = FileChannel.open(
                directory.fileOf("lock " + key), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (isLockedByAnother(file)) {
                return false;
            }
            entryProducer.run();
            return true;
        }
    }

    /** Tries to lock the file. On success, returns false and holds the lock until the file is closed. */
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

    /** Opens the append-only entry under this key. The caller must close it. */
    ResultLog openLog(String key) {
        return new ResultLog(directory, key);
    }

    private void put(String key, Content content) {
        if (directory != null) {
            directory.replace(directory.fileOf(key), out -> {
                var checksum = EntryEncoding.checksumFrom(key);
                content.writeTo(new CheckedOutputStream(out, checksum));
                new DataOutputStream(out).writeLong(checksum.getValue());
            });
        }
    }

    private <T> Optional<T> get(String key, EntryEncoding.Reader<T> reader) {
        if (directory == null) {
            return Optional.empty();
        }
        var file = directory.fileOf(key);
        var checksum = EntryEncoding.checksumFrom(key);
        try (var in = new DataInputStream(
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), checksum))) {
            var value = reader.read(in);
            if (checksum.getValue() != in.readLong()) {
                return Optional.empty();
            }
            directory.markUsed(file);
            return Optional.of(value);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
