package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The hash of each file that juez last wrote in a folder. It is a hidden file there, and not in the cache, so that it
 * moves with the folder and outlasts an emptied cache.
 */
final class OutputRecord {
    static final String NAME = ".juez-outputs";

    private static final String SEPARATOR = "  ";

    private final Path file;
    private final Map<String, String> hashes = new TreeMap<>();

    /** The record of a folder; empty if it has none that can be read. */
    OutputRecord(Path folder) {
        file = folder.resolve(NAME);
        for (var line : lines()) {
            var parts = line.split(SEPARATOR, 2);
            if (parts.length == 2) {
                hashes.put(parts[1], parts[0]);
            }
        }
    }

    private List<String> lines() {
        try {
            return Files.isRegularFile(file) ? Files.readAllLines(file, UTF_8) : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Whether this file of the folder is as juez left it. */
    boolean isUntouched(Path output) throws IOException {
        return Content.of(output).sha256().equals(hashes.get(PathNames.of(output)));
    }

    /** Saves the record with these files of the folder, which juez has just written. */
    void add(List<Path> outputs) throws IOException {
        for (var output : outputs) {
            hashes.put(PathNames.of(output), Content.of(output).sha256());
        }
        // The user did not name this file, so a link in its place is never written through.
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS) || Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile.write(
                    file,
                    Content.of(hashes.entrySet().stream()
                            .map(each -> each.getValue() + SEPARATOR + each.getKey() + "\n")
                            .collect(Collectors.joining())));
        }
    }
}
