package dev.juez.files.disk;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Map;

/** Writes a file so that a reader, or a run after a crash, finds the old one or the new one and never a part. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Creates or replaces {@code file}, and any folders above it. A link keeps pointing at the new content. */
    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device such as /dev/null must be written to, not replaced.
                try (var out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                var real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
                try (var staging = TemporaryFolder.stagingIn(requireNonNull(real.getParent()))) {
                    replace(real, content, staging);
                }
            }
        } catch (IOException e) {
            throw BadInputException.ofWriting(file, e);
        }
    }

    /** Writes several regular files that are directly in {@code folder}. Each is atomic, but the set is not. */
    public static void writeAll(Path folder, Map<Path, Content> files) {
        try (var staging = TemporaryFolder.stagingIn(folder)) {
            for (var file : files.entrySet()) {
                replace(file.getKey(), file.getValue(), staging);
            }
        } catch (IOException e) {
            throw BadInputException.ofWriting(folder, e);
        }
    }

    private static void replace(Path file, Content content, TemporaryFolder staging) throws IOException {
        var draft = staging.newPath();
        try (var channel = staging.uninterrupted(
                () -> FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE))) {
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            var out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(false);
        }
        staging.uninterrupted(() -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }
}
