package dev.juez.problem.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps all other runs, in this process or another, out of a working folder that exists only while it is needed. */
final class FolderLock implements AutoCloseable {
    static final String FILE = "lock";

    /** This process must not try a lock that it holds, since closing any channel to a file frees its locks. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final List<FileChannel> channels = new ArrayList<>();

    private FolderLock(Path folder) {
        this.folder = folder;
    }

    /** Makes the folder and locks it, unless another run has it. */
    static Optional<FolderLock> take(Path folder) throws IOException {
        var lock = new FolderLock(folder.resolveSibling(".").toRealPath().resolve(folder.getFileName()));
        if (!HELD.add(lock.folder)) {
            return Optional.empty();
        }
        boolean locked = false;
        try {
            locked = lock.tryLock();
        } finally {
            if (!locked) {
                lock.release();
            }
        }
        return locked ? Optional.of(lock) : Optional.empty();
    }

    private boolean tryLock() throws IOException {
        try {
            Files.createDirectories(folder);
            return open().tryLock() != null && isStillInPlace();
        } catch (NoSuchFileException removedByAnEndingRun) {
            return false;
        }
    }

    /**
     * A run that ends deletes the file, and a lock on a deleted file keeps nobody out. The JVM refuses a second lock only
     * if the name still leads to the file that it has locked.
     */
    private boolean isStillInPlace() throws IOException {
        try {
            open().tryLock();
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }

    private FileChannel open() throws IOException {
        var channel = FileChannel.open(folder.resolve(FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channels.add(channel);
        return channel;
    }

    private void release() throws IOException {
        try {
            for (var channel : channels) {
                channel.close();
            }
        } finally {
            HELD.remove(folder);
        }
    }

    /** Releases the lock, and removes the folder if nothing else is in it. */
    @Override
    public void close() throws IOException {
        try {
            Files.deleteIfExists(folder.resolve(FILE));
            Files.deleteIfExists(folder);
        } catch (DirectoryNotEmptyException e) {
            // It holds work to be resumed, or the next run's lock.
        } finally {
            release();
        }
    }
}
