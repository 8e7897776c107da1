package dev.juez.checker.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The programs that a script's {@code #!} line names: an interpreter, or {@code env} and the interpreter that it looks
 * up.
 */
record ShebangLine(String script, String searchPath) {
    Optional<String> firstMissingProgram() {
        return names().filter(name -> programs(name).findAny().isEmpty()).findFirst();
    }

    /**
     * The named programs that the sandbox may open. The student wrote the line, so only the system's programs are
     * allowed.
     */
    List<Path> readablePrograms() {
        return names().flatMap(this::programs)
                .filter(path -> Stream.of("/usr", "/bin", "/opt", "/nix/store").anyMatch(path::startsWith))
                .toList();
    }

    private Stream<String> names() {
        var line = script.lines().findFirst().orElse("").replaceFirst("^#!", "").strip();
        var words = Pattern.compile("\\s+").splitAsStream(line).toList();
        var afterEnv = words.stream()
                .skip(1)
                .filter(word -> words.get(0).endsWith("/env") && word.matches("[\\w/][\\w./+-]*"))
                .limit(1);
        return Stream.concat(words.stream().limit(1), afterEnv);
    }

    private Stream<Path> programs(String name) {
        boolean searched = !name.contains("/") && names().anyMatch(first -> first.endsWith("/env"));
        var places = searched
                ? Pattern.compile(":").splitAsStream(searchPath).map(folder -> folder + "/" + name)
                : Stream.of(name);
        return places.filter(path -> path.startsWith("/"))
                .flatMap(path -> ToolchainPaths.resolved(path).stream())
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path));
    }
}
