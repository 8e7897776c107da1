package dev.juez.files.disk;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A private folder that is made when first needed, and removed on closing or when the JVM ends.
 *
 * @hidden
 */
public final class TemporaryFolder implements AutoCloseable {
    private @Nullable LockedFolder held;
    private @Nullable ExitCleanup cleanup;
    private long names;

    /** A path in it at which nothing has been. */
    public synchronized Path newPath() {
        if (held == null) {
            try {
                held = LockedFolder.in(parent());
            } catch (IOException e) {
                throw noRoom(e);
            }
            cleanup = new ExitCleanup(held::close);
        }
        return held.path().resolve(Long.toString(++names));
    }

    /** The system's folder, in which these are made. */
    public static Path parent() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Explains a failure to write a temporary file. */
    public static BadInputException noRoom(IOException cause) {
        return noRoom(parent(), cause);
    }

    /** The same in another folder of temporary files. */
    public static BadInputException noRoom(Path parent, IOException cause) {
        var reason = BadInputException.ofWriting(parent, cause).reason();
        return BadInputException.explain(parent, Message.of("files", "temporary.failed", reason), cause);
    }

    @Override
    public synchronized void close() {
        if (cleanup != null) {
            cleanup.close();
        }
    }
}
