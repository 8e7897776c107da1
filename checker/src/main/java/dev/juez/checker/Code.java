package dev.juez.checker;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.path.PathNames;
import dev.juez.source.grouping.SubmittedFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of one of a problem's own programs, or the files that a problem supplies to submissions.
 *
 * @param main the name of the file where the program starts; empty to detect it
 * @param files where each file is on disk, by the relative path that it has in the program
 */
public record Code(String main, Map<String, Path> files) {
    public Code {
        files = Collections.unmodifiableMap(new TreeMap<>(files));
        files.keySet().forEach(Code::requireRelative);
        if (!main.isEmpty()) {
            requireRelative(main);
        }
    }

    /**
     * All the files of a folder, or one source file with the headers beside it.
     *
     * @throws BadInputException if the path cannot be read
     */
    public static Code of(Path path) {
        try {
            boolean whole = Files.isDirectory(path.toRealPath());
            var folder = whole ? path : requireNonNull(PathNames.absolute(path).getParent());
            var files = new TreeMap<String, Path>(whole ? Map.of() : Map.of(PathNames.nameOf(path), path));
            for (var file : whole ? SubmittedFiles.files(folder) : SubmittedFiles.children(folder)) {
                if (Files.isRegularFile(file)
                        && (whole || PathNames.extension(file).matches("h|hpp"))) {
                    files.put(PathNames.nameOf(folder, file), file);
                }
            }
            return new Code(whole ? "" : PathNames.nameOf(path), files);
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    /** Whether a folder is a program that its own {@code build} or {@code run} script makes. */
    public static boolean hasScripts(Path folder) {
        return Files.isRegularFile(folder.resolve("build")) || Files.isRegularFile(folder.resolve("run"));
    }

    /** A copy with one more file. */
    public Code with(String name, Path file) {
        var more = new TreeMap<>(files);
        more.put(name, file);
        return new Code(main, more);
    }

    /** Copies the files into a folder. */
    public void layIn(Path folder) throws IOException {
        for (var file : files.entrySet()) {
            var copy = PathNames.resolve(folder, file.getKey());
            Files.createDirectories(requireNonNull(copy.getParent()));
            try (var out = Files.newOutputStream(copy)) {
                Files.copy(file.getValue(), out);
            }
        }
    }

    static void requireRelative(String name) {
        if (Stream.of(name.split("/", -1)).anyMatch(part -> part.matches("(?s)\\.{0,2}|.*[\\\\\0].*"))
                || (File.separatorChar == '\\' && name.contains(":"))) {
            throw new IllegalArgumentException("not a plain relative path: " + name);
        }
    }
}
