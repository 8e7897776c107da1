package dev.juez.checker.run;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.disk.LockedFolder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The private folder in which a judge builds and runs. The judge closes it, after killing the programs that use it. */
public final class ScratchFolder implements AutoCloseable {
    private static final long LEAST_ROOM_BYTES = 4 << 20;

    private final LockedFolder locked;
    private final Path root;

    private ScratchFolder(LockedFolder locked) {
        this.locked = locked;
        root = locked.path();
    }

    /** Creates a scratch folder in {@code parent}. */
    public static ScratchFolder createIn(Path parent) {
        try {
            return new ScratchFolder(LockedFolder.createIn(parent));
        } catch (IOException e) {
            throw BadInputException.ofTemporary(parent, e);
        }
    }

    /** The scratch folder itself. */
    public Path root() {
        return root;
    }

    /** The folder in which the scratch folder was created. */
    public Path parent() {
        return requireNonNull(root.getParent());
    }

    /** An empty folder that nothing has used. */
    public Path newFolder() throws IOException {
        return Files.createDirectory(locked.newPath());
    }

    /** Throws if the disk is full or nearly so, in which case a program's failure may not be its own. */
    public void checkRoom() throws IOException {
        if (root.toFile().getUsableSpace() < LEAST_ROOM_BYTES) {
            throw new FileSystemException(root.toString(), null, "No space left on device");
        }
        // A user's quota does not show in the free space.
        var probe = locked.newPath();
        try {
            Files.write(probe, new byte[1 << 13]);
        } finally {
            Files.deleteIfExists(probe);
        }
    }

    /** Removes a folder that is no longer needed. */
    public void discard(Path folder) {
        try {
            FolderTrees.delete(folder);
        } catch (BadInputException e) {
            // A leftover must not cost a grade, and closing tries once more.
        }
    }

    @Override
    public void close() {
        locked.close();
    }
}
