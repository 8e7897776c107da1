package dev.juez.checker.cache;

import dev.juez.files.path.PathNames;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/** Packs the files of a folder into one stream of bytes, and unpacks them. */
final class FolderArchive {
    private static final int BUFFER_BYTES = 1 << 16;

    private FolderArchive() {}

    static void pack(Path folder, OutputStream stream) throws IOException {
        List<Path> paths;
        try (var walk = Files.walk(folder)) {
            paths = walk.skip(1).toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e);
        }
        var out = new DataOutputStream(stream);
        var buffer = new byte[BUFFER_BYTES];
        out.writeInt(paths.size());
        for (var path : paths) {
            var attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            out.writeUTF(PathNames.nameOf(folder, path));
            out.writeBoolean(attributes.isDirectory());
            if (attributes.isRegularFile()) {
                out.writeBoolean(Files.isExecutable(path));
                out.writeLong(attributes.size());
                try (var in = Files.newInputStream(path)) {
                    copy(in, out, attributes.size(), buffer);
                }
            } else if (!attributes.isDirectory()) {
                throw new FileSystemException(path.toString(), null, "neither a file nor a folder");
            }
        }
    }

    /**
     * Unpacks into {@code folder}, and returns it. Names are checked, since the checksum is verified only at the end.
     */
    static Path unpack(DataInputStream in, Path folder) throws IOException {
        var buffer = new byte[BUFFER_BYTES];
        for (int left = in.readInt(); left > 0; left--) {
            var path = inside(folder, in.readUTF());
            if (in.readBoolean()) {
                Files.createDirectory(path);
                continue;
            }
            boolean executable = in.readBoolean();
            try (var out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
                copy(in, out, in.readLong(), buffer);
            }
            if (executable && !path.toFile().setExecutable(true)) {
                throw new AccessDeniedException(path.toString());
            }
        }
        return folder;
    }

    private static Path inside(Path folder, String name) throws IOException {
        try {
            var path = PathNames.resolve(folder, name);
            if (path.normalize().startsWith(folder.normalize())) {
                return path;
            }
        } catch (IllegalArgumentException e) {
            throw new IOException(e);
        }
        throw new AccessDeniedException(name);
    }

    private static void copy(InputStream in, OutputStream out, long bytes, byte[] buffer) throws IOException {
        for (long left = bytes; left > 0; ) {
            int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
            if (count < 0) {
                throw new EOFException();
            }
            out.write(buffer, 0, count);
            left -= count;
        }
    }
}
