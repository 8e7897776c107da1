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
import java.util.regex.Pattern;

/**
 * A private folder that is locked while its process lives. One that a killed process left is known by its free lock,
 * and is removed when the next is made beside it.
 *
 * @hidden
 */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = ".lock";
    private static final String UNLOCKED = ".locking";
    private static final Pattern NAME = Pattern.compile("\\.?juez-[0-9a-f]+-\\d+");

    /** Marks this process's own, whose locks it must not try: closing any channel to a file frees all its locks. */
    private static final String OWN =
            "juez-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

    private final Path path;
    private final FileChannel lock;

    private LockedFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** A new one in a folder of temporary files. */
    public static LockedFolder in(Path parent) throws IOException {
        return make(parent, OWN);
    }

    /** A new one among the user's files. */
    static LockedFolder hiddenIn(Path parent) throws IOException {
        return make(parent, "." + OWN);
    }

    /** Whether this is the name of one. */
    static boolean isLockedFolderName(String name) {
        return NAME.matcher(name).matches();
    }

    private static LockedFolder make(Path parent, String prefix) throws IOException {
        // First, since what was left may be what fills the disk.
        removeAbandonedIn(parent);
        var path = Files.createTempDirectory(parent, prefix).toRealPath();
        try {
            var unlocked = path.resolve(UNLOCKED);
            var lock = FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try {
                lock.lock();
                Files.move(unlocked, path.resolve(LOCK), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException noLocksHere) {
                // It serves as well, but will never be taken for abandoned.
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
            // It is not known to be abandoned.
        }
    }

    /** One whose process was killed before it had the lock holds nothing else, and only then can it be deleted. */
    private static void removeIfNeverLocked(Path folder) throws IOException {
        if (Files.getLastModifiedTime(folder).toInstant().isBefore(Instant.now().minus(Duration.ofHours(1)))) {
            Files.deleteIfExists(folder.resolve(UNLOCKED));
            Files.delete(folder);
        }
    }

    /** The lock goes last, so that a removal that is cut short is taken up again. */
    private static void remove(Path folder, FileChannel lock) {
        try {
            try (lock;
                    var entries = Files.list(folder)) {
                entries.filter(entry -> !entry.endsWith(LOCK)).toList().forEach(FolderTrees::delete);
            }
            FolderTrees.delete(folder);
        } catch (IOException | UncheckedIOException | BadInputException e) {
            // A leftover must not cost the work that was done.
        }
    }

    /** Where it is. Names that start with a dot are its own. */
    public Path path() {
        return path;
    }

    @Override
    public void close() {
        remove(path, lock);
    }
}
