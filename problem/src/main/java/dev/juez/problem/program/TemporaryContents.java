package dev.juez.problem.program;

import dev.juez.files.Content;
import dev.juez.files.disk.ExitCleanup;
import dev.juez.files.disk.SpillingOutputStream;
import dev.juez.files.disk.TemporaryFolder;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** Stores bytes until it is closed: a few in memory, and more than that in a {@link TemporaryFolder}. */
public final class TemporaryContents implements AutoCloseable {
    private static final int IN_MEMORY = 1 << 15;

    private final TemporaryFolder folder = new TemporaryFolder();

    /** Stops other threads from creating files once the folder is being removed. */
    private final ExitCleanup cleanup = new ExitCleanup(folder::close);

    /** Bytes held in this store. */
    public sealed interface Stored extends Content {
        InputStream open() throws IOException;

        boolean isEmpty() throws IOException;

        /** Frees their room early. They cannot be read afterwards. */
        default void discard() throws IOException {}
    }

    private static final class InMemory implements Stored {
        private final byte[] bytes;

        InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public void writeTo(OutputStream out) throws IOException {
            out.write(bytes);
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public boolean isEmpty() {
            return bytes.length == 0;
        }
    }

    private record OnDisk(Path file) implements Stored {
        @Override
        public void writeTo(OutputStream out) throws IOException {
            Files.copy(file, out);
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }

        @Override
        public boolean isEmpty() {
            return false;
        }

        @Override
        public void discard() throws IOException {
            Files.deleteIfExists(file);
        }
    }

    /** Stores what {@code content} writes, reading it only once. */
    public Stored store(Content content) throws IOException {
        try (var spill = new Spill()) {
            content.writeTo(spill);
            return spill.file == null ? new InMemory(spill.bytesInMemory().orElseThrow()) : new OnDisk(spill.file);
        }
    }

    /** Takes over a file that was written at a path from {@link #newPath}. */
    Stored adopt(Path file) throws IOException {
        if (Files.size(file) > IN_MEMORY) {
            return new OnDisk(file);
        }
        var bytes = Files.readAllBytes(file);
        Files.delete(file);
        return new InMemory(bytes);
    }

    /** A new file with this content. */
    public Path save(Content content) throws IOException {
        var file = newPath();
        try (var out = create(file)) {
            content.writeTo(out);
        }
        return file;
    }

    /** A new file with this name, alone in a folder. */
    public Path saveAs(String name, Content content) throws IOException {
        return Files.move(save(content), newFolder().resolve(name));
    }

    /** A new, empty folder. */
    public Path newFolder() throws IOException {
        var home = newPath();
        return cleanup.runUninterrupted(() -> Files.createDirectory(home));
    }

    /** A path that no file has yet. */
    Path newPath() throws IOException {
        return cleanup.runUninterrupted(folder::newPath);
    }

    private OutputStream create(Path file) throws IOException {
        return new BufferedOutputStream(cleanup.runUninterrupted(() -> Files.newOutputStream(file)), 1 << 16);
    }

    /** Where an input that caused a failure is left for the author, named so that trying again leaves no more files. */
    public static Path pathForAuthor(Content input) throws IOException {
        return TemporaryFolder.parent().resolve("juez-input-" + input.sha256().substring(0, 12) + ".in");
    }

    /** Saves an input at {@link #pathForAuthor}, where it outlasts this store. */
    public Path saveForAuthor(Content input) throws IOException {
        return Files.move(save(input), pathForAuthor(input), StandardCopyOption.REPLACE_EXISTING);
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private final class Spill extends SpillingOutputStream {
        private @Nullable Path file;

        Spill() {
            super(IN_MEMORY);
        }

        @Override
        protected OutputStream openFile() throws IOException {
            file = newPath();
            return create(file);
        }
    }
}
