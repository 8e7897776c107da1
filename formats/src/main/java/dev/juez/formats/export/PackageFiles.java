package dev.juez.formats.export;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.FolderListing;
import dev.juez.problem.store.Hashed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files that a package is to have, by their paths in it. */
public final class PackageFiles {
    private final SortedMap<String, Content> files = new TreeMap<>();
    private final Set<String> executables = new HashSet<>();

    public void put(String path, Content content) {
        files.put(path, content);
    }

    public void put(String path, String text) {
        put(path, Content.of(text));
    }

    /** A copy of a file, or of all that a folder holds. A script stays one that can be run. */
    public void copy(String path, Path source) {
        if (Files.isDirectory(source)) {
            FolderListing.beneath(source).stream()
                    .filter(Files::isRegularFile)
                    .forEach(file -> copy((path.isEmpty() ? "" : path + "/") + PathNames.of(source, file), file));
            return;
        }
        put(path, out -> {
            try (var in = open(source)) {
                in.transferTo(out);
            }
        });
        if (PathNames.of(source).matches("build|run|.*\\.sh")) {
            executables.add(path);
        }
    }

    private static InputStream open(Path source) {
        try {
            return Files.newInputStream(source);
        } catch (IOException e) {
            throw BadInputException.of(source, e);
        }
    }

    public void putExecutable(String path, Content content) {
        put(path, content);
        executables.add(path);
    }

    /** Whether there is such a file or folder. */
    public boolean has(String path) {
        return files.containsKey(path) || !files.subMap(path + "/", path + "0").isEmpty();
    }

    /** How many files and folders it has. */
    public int entries() {
        var entries = new HashSet<>(files.keySet());
        for (var path : files.keySet()) {
            for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
                entries.add(path.substring(0, slash));
            }
        }
        return entries.size();
    }

    /** What its files weigh, unpacked. */
    public long bytes() {
        long bytes = 0;
        try {
            for (var content : files.values()) {
                bytes += Hashed.sizeOf(content);
            }
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
        return bytes;
    }

    /** All of it as a zip. */
    public Content zip() {
        return out -> {
            var zip = new ZipWriter(out);
            for (var file : files.entrySet()) {
                zip.add(file.getKey(), file.getValue().bytes(), executables.contains(file.getKey()));
            }
            zip.finish();
        };
    }

    /** Writes all of it into a folder. */
    public void layIn(Path folder) throws IOException {
        for (var file : files.entrySet()) {
            var copy = PathNames.resolve(folder, file.getKey());
            Files.createDirectories(requireNonNull(copy.getParent()));
            try (var out = Files.newOutputStream(copy)) {
                file.getValue().writeTo(out);
            }
            if (executables.contains(file.getKey())) {
                copy.toFile().setExecutable(true, false);
            }
        }
    }
}
