package dev.juez.files.disk;

import dev.juez.files.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * A private temporary folder, locked for as long as its process lives: the mechanism beneath all of juez's temporary
 * storage. A folder whose lock is free was left by a killed process, and is removed when the next one is created beside
 * it.
 */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = ".lock";
    private static final String UNLOCKED = ".locking";
    private static final Pattern NAME = Pattern.compile("\\.?juez-[0-9a-f]+-\\d+");

    /**
     * The prefix of this process's folders. Their locks must not be tested: closing any channel to a file releases
     * them.
     */
    private static final String OWN =
            "juez-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

    private final Path path;
    private final FileChannel lock;
    private final AtomicLong lastName = new AtomicLong();

    private LockedFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Creates a folder in {@code parent}, which is meant for temporary files. */
    public static LockedFolder createIn(Path parent) throws IOException {
        return make(parent, OWN);
    }

    /** Creates a hidden folder among the user's files. */
    static LockedFolder hiddenIn(Path parent) throws IOException {
        return make(parent, "." + OWN);
    }

    static boolean isLockedFolderName(String name) {
        return NAME.matcher(name).matches();
    }

    private static LockedFolder make(Path parent, String prefix) throws IOException {
        // Done first, because abandoned folders may be what fills the disk.
        removeAbandonedIn(parent);
        var path = Files.createTempDirectory(parent, prefix).toRealPath();
        try {
            var unlocked = path.resolve(UNLOCKED);
            var lock = FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try {
                lock.lock();
                Files.move(unlocked, path.resolve(LOCK), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException noLocksHere) {
                // Without a lock the folder is still usable, but no later run will remove it.
                Files.move(unlocked, path.resolve(".no-locks"));
            }
            return new LockedFolder(path, lock);
        } catch (IOException e) {
            Files.deleteIfExists(path);
            throw e;
        }
    }

    private static void removeAbandonedIn(Path parent) {
        for (var name : Objects.requireNonNullElse(parent.toFile().list(), new String[0])) {
            if (isLockedFolderName(name) && !name.contains(OWN)) {
                removeIfAbandoned(parent.resolve(name));
            }
        }
    }

    private static synchronized void removeIfAbandoned(Path folder) {
        try {
            var user = folder.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name"));
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)) {
                try (var lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
                    if (lock.tryLock() != null) {
                        remove(folder, lock);
                    }
                } catch (NoSuchFileException e) {
                    removeIfNeverLocked(folder);
                }
            }
        } catch (IOException | OverlappingFileLockException e) {
            // The folder may still be in use, so it stays.
        }
    }

    /** Removes a folder whose process was killed before taking the lock. Deleting fails if it holds anything else. */
    private static void removeIfNeverLocked(Path folder) throws IOException {
        if (Files.getLastModifiedTime(folder).toInstant().isBefore(Instant.now().minus(Duration.ofHours(1)))) {
            Files.deleteIfExists(folder.resolve(UNLOCKED));
            Files.delete(folder);
        }
    }

    /** Deletes the lock file last, so that a later run finishes a removal that was interrupted. */
    private static void remove(Path folder, FileChannel lock) {
        try {
            try (lock;
                    var entries = Files.list(folder)) {
                entries.filter(entry -> !entry.endsWith(LOCK)).toList().forEach(FolderTrees::delete);
            }
            FolderTrees.delete(folder);
        } catch (IOException | UncheckedIOException | BadInputException e) {
            // Failing to clean up must not fail the work that was done.
        }
    }

    /** The folder's path. Names in it that start with a dot are reserved. */
    public Path path() {
        return path;
    }

    /** A path in this folder that has not been used before. */
    public Path newPath() {
        return path.resolve(Long.toString(lastName.incrementAndGet()));
    }

    @Override
    public void close() {
        remove(path, lock);
    }
}
