package dev.juez.checker.build;

import dev.juez.files.path.NaturalOrder;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out the files and folders that the sandbox lets a compiler or a runtime read. */
final class ToolchainPaths {
    /** Places that are shared by many tools, and by people's own files. */
    private static final List<Path> TOO_WIDE = Stream.of("/usr/local", "/opt", "/etc", "/tmp", "~/.local")
            .flatMap(place -> Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
                    .filter(Objects::nonNull)
                    .map(home -> place.replace("~", home)))
            .flatMap(place -> resolved(place).stream())
            .toList();

    private ToolchainPaths() {}

    /**
     * The existing paths that match these patterns, which may start with a tool's home and have {@code *} in a name.
     */
    static List<Path> expand(List<String> patterns, Map<String, Path> tools) {
        var paths = new ArrayList<Path>();
        for (var pattern : patterns) {
            var names = Pattern.compile("/").splitAsStream(pattern).toList();
            var slot = names.isEmpty() ? "" : names.get(0).replaceAll("^\\{|-home}$", "");
            var found = List.of(tools.containsKey(slot) ? home(tools.get(slot)) : Path.of("/"));
            for (var name : names.stream().skip(1).toList()) {
                found = found.stream()
                        .flatMap(folder -> children(folder, name).stream())
                        .toList();
            }
            paths.addAll(found);
        }
        return existingAndSafe(paths);
    }

    /** The match of the first pattern that has any; of several, the one with the highest version in its path. */
    static Optional<Path> newest(List<String> patterns, Map<String, Path> tools) {
        return patterns.stream()
                .flatMap(pattern -> expand(List.of(pattern), tools).stream()
                        .max(Comparator.comparing(Path::toString, NaturalOrder::compare))
                        .stream())
                .findFirst();
    }

    /** The real paths of those that exist, except any that would expose a shared place such as the home folder. */
    static List<Path> existingAndSafe(List<Path> paths) {
        return paths.stream()
                .filter(Files::exists)
                .map(ToolchainPaths::real)
                .filter(path -> TOO_WIDE.stream().noneMatch(wide -> wide.startsWith(path)))
                .distinct()
                .toList();
    }

    /** The folder above the one in which a tool really is, as {@code /opt/gcc} for {@code /opt/gcc/bin/gcc}. */
    static Path home(Path tool) {
        return real(tool).resolve("../..").normalize();
    }

    private static List<Path> children(Path folder, String name) {
        if (!name.contains("*")) {
            return resolved(folder + "/" + name);
        }
        var children = new ArrayList<Path>();
        try (var listing = Files.newDirectoryStream(folder, name)) {
            listing.forEach(children::add);
        } catch (IOException | DirectoryIteratorException | IllegalArgumentException e) {
            return List.of();
        }
        return children.stream().sorted().toList();
    }

    /** The real path, or none if the text is not a valid path on this system. */
    static List<Path> resolved(String path) {
        try {
            return List.of(real(Path.of(path)));
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path;
        }
    }
}
