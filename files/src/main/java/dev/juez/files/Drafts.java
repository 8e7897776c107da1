package dev.juez.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where files are written before they are moved into a folder of the user's. Ctrl-C removes it, but not during a move. */
final class Drafts implements AutoCloseable {
    private final HeldFolder held;
    private final Cleanup cleanup;

    /** Makes {@code folder} if it is missing. */
    Drafts(Path folder) throws IOException {
        held = HeldFolder.hiddenIn(Files.isDirectory(folder) ? folder : Files.createDirectories(folder));
        cleanup = new Cleanup(held::close);
    }

    Path draft() {
        return held.path().resolve("draft");
    }

    <T> T uninterrupted(Cleanup.Step<T> step) throws IOException {
        return cleanup.before(step);
    }

    @Override
    public void close() {
        cleanup.close();
        // A writer may have made it again after Ctrl-C.
        held.close();
    }
}
