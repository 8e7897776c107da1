package dev.juez.files.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where files are written before they are moved into a folder of the user's. Ctrl-C removes it, but not during a move. */
final class StagingFolder implements AutoCloseable {
    private final LockedFolder held;
    private final ExitCleanup cleanup;

    /** Makes {@code folder} if it is missing. */
    StagingFolder(Path folder) throws IOException {
        held = LockedFolder.hiddenIn(Files.isDirectory(folder) ? folder : Files.createDirectories(folder));
        cleanup = new ExitCleanup(held::close);
    }

    Path draft() {
        return held.path().resolve("draft");
    }

    <T> T uninterrupted(ExitCleanup.Step<T> step) throws IOException {
        return cleanup.before(step);
    }

    @Override
    public void close() {
        cleanup.close();
        // A writer may have made it again after Ctrl-C.
        held.close();
    }
}
