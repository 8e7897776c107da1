package dev.juez.cli.output;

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
 * The SHA-256 of each file that juez wrote in a folder, which shows whether the user has edited the file since. The
 * list is a hidden file in that folder, not in the cache, so that it moves with the folder and survives an emptied
 * cache.
 */
public final class OutputChecksums {
    public static final String FILE_NAME = ".juez-outputs";

    private static final String SEPARATOR = "  ";

    private final Path file;
    private final Map<String, String> hashes = new TreeMap<>();

    /** Loads a folder's checksums; there are none if the list is missing or unreadable. */
    OutputChecksums(Path folder) {
        file = folder.resolve(FILE_NAME);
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
        return Content.of(output).sha256().equals(hashes.get(PathNames.nameOf(output)));
    }

    /** Adds the checksums of these files, which juez has just written in the folder, and saves the list. */
    void add(List<Path> outputs) throws IOException {
        for (var output : outputs) {
            hashes.put(PathNames.nameOf(output), Content.of(output).sha256());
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
