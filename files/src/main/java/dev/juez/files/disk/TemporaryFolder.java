package dev.juez.files.disk;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A {@link LockedFolder} that is created when first needed, and removed on closing or when the JVM exits. */
public final class TemporaryFolder implements AutoCloseable {
    private @Nullable LockedFolder folder;
    private @Nullable ExitCleanup cleanup;

    /**
     * A hidden folder inside {@code destination}, in which to write files that are then renamed into place.
     * {@code destination} is created if it is missing.
     */
    static TemporaryFolder stagingIn(Path destination) throws IOException {
        var staging = new TemporaryFolder();
        staging.hold(LockedFolder.hiddenIn(
                Files.isDirectory(destination) ? destination : Files.createDirectories(destination)));
        return staging;
    }

    private synchronized LockedFolder hold(LockedFolder created) {
        folder = created;
        cleanup = new ExitCleanup(created::close);
        return created;
    }

    /** A path in this folder that has not been used before. */
    public synchronized Path newPath() {
        try {
            return (folder != null ? folder : hold(LockedFolder.createIn(parent()))).newPath();
        } catch (IOException e) {
            throw writeFailure(e);
        }
    }

    /** Runs a step on a staging folder's files. Ctrl-C does not remove the folder until the step ends. */
    <T> T uninterrupted(ExitCleanup.Step<T> step) throws IOException {
        return requireNonNull(cleanup).runUninterrupted(step);
    }

    /** The system's temporary folder. */
    public static Path parent() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Explains a failure to write a temporary file. */
    public static BadInputException writeFailure(IOException cause) {
        return BadInputException.ofTemporary(parent(), cause);
    }

    @Override
    public synchronized void close() {
        if (folder != null) {
            requireNonNull(cleanup).close();
            // A writer may have created the folder again after Ctrl-C.
            folder.close();
        }
    }
}
