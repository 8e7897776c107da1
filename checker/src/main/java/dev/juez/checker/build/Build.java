package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Limits;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.CommandPlaceholders;
import dev.juez.source.language.Language;
import dev.juez.source.language.OperatingSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program's private folder, with the tools that compile and run the program. The sources are at the top, and the
 * compiler's products are in a sub-folder. The folder can be copied elsewhere and still work.
 *
 * @param units the files that the compiler is given, relative to the folder, with the main one first
 * @param hasExitCode false if the program's exit code is arbitrary, as with {@code void main}
 */
public record Build(Language language, Path folder, Toolchain toolchain, List<String> units, boolean hasExitCode) {
    static final String PRODUCTS = ".juez";

    private static final Pattern LAUNCHER_FRAME =
            Pattern.compile("(?m)^  File \"(?:\\.juez|juez_call).*\\n(?:    .*\\n){0,2}");
    private static final Pattern LAUNCHER_NOTE = Pattern.compile("\\[juez: [\\w ]+]\\n");
    private static final long LARGEST_STACK_MIB = 1024;

    /** The margin between the stack size that a runtime is told and the real one. */
    private static final long STACK_MARGIN_KIB = 512;

    /** The command that runs the program under these limits. */
    public List<String> command(Limits limits) {
        return isScripted() ? BuildScripts.command(folder.resolve(units.get(0))) : expand(language.run(), limits);
    }

    /** Whether {@link BuildScripts} made this build. No other ready executable has any units. */
    private boolean isScripted() {
        return language.isExecutable() && !units.isEmpty();
    }

    /** All the environment variables of the compiler or of a run. */
    public Map<String, String> environment(Path home) {
        var folders = toolchain.tools().values().stream()
                .map(Path::getParent)
                .distinct()
                .toList();
        var environment = new TreeMap<>(OperatingSystem.current().environment(home, folders));
        language.environment()
                .forEach((name, value) -> environment.put(
                        name,
                        switch (value) {
                            case "{compiler-cache}" -> compilerCache().toString();
                            case "{compiler-home}" ->
                                ToolchainPaths.home(tool("compiler")).toString();
                            default -> value;
                        }));
        return environment;
    }

    /** What a run of the program may read. */
    public SandboxPermissions runPermissions() {
        return new SandboxPermissions(
                Stream.concat(Stream.of(folder), toolchain.reads().stream()).toList(), isScripted());
    }

    /** What the compiler may read, including the given folders. */
    SandboxPermissions compilerPermissions(List<Path> more) {
        var readable = Stream.of(runPermissions().readable(), toolchain.compilerReads(), more);
        return new SandboxPermissions(readable.flatMap(List::stream).toList(), true);
    }

    /**
     * A run's standard error, without the build folder's path or the stack frames and notes of juez's launcher script.
     */
    public String cleanErrorOutput(String errors) {
        return LAUNCHER_FRAME
                .matcher(withoutLauncherNotes(errors).replace(folder + File.separator, ""))
                .replaceAll("");
    }

    /** The submitted files: the sources, or the ready executable. */
    public List<Path> submittedFiles() throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(file -> language.isExecutable() || !file.startsWith(products()))
                    .filter(Files::isRegularFile)
                    .toList();
        }
    }

    /** A run's standard error, without the notes that juez's launcher script left there for the judge. */
    public static String withoutLauncherNotes(String errors) {
        return LAUNCHER_NOTE.matcher(errors).replaceAll("");
    }

    Build withUnits(List<String> others) {
        return new Build(language, folder, toolchain, others, hasExitCode);
    }

    Path products() {
        return folder.resolve(PRODUCTS);
    }

    Path program() {
        return products().resolve(OperatingSystem.current().executable("program"));
    }

    Path compilerOutput() {
        return products().resolve("compiler-output");
    }

    Path compilerCache() {
        return products().resolve("compiler-cache");
    }

    private Path tool(String name) {
        return requireNonNull(toolchain.tools().get(name), name);
    }

    Path classFile() {
        return products().resolve("main-class");
    }

    List<String> expand(List<String> words, Limits limits) {
        return words.stream()
                .flatMap(word -> word.equals("{sources}")
                        ? units.stream()
                        : Stream.of(CommandPlaceholders.fill(word, placeholder -> value(placeholder, limits))))
                .toList();
    }

    private String value(String placeholder, Limits limits) {
        long memoryMiB = Math.max(1, limits.memoryBytes() >> 20);
        long stackMiB = Math.min(memoryMiB, LARGEST_STACK_MIB);
        return switch (placeholder) {
            case "build" -> products().toString();
            case "program" -> program().toString();
            case "main" -> units.get(0);
            case "main-path" -> folder.resolve(units.get(0)).toString();
            case "class-file" -> classFile().toString();
            case "memory" -> Long.toString(memoryMiB);
            case "stack" -> Long.toString(stackMiB);
            case "stack-kib" -> Long.toString((stackMiB << 10) - STACK_MARGIN_KIB);
            case "path-separator" -> File.pathSeparator;
            case "compiler-home" -> ToolchainPaths.home(tool("compiler")).toString();
            case "compiler-name" -> PathNames.stem(tool("compiler"));
            case "runtime-name" -> PathNames.stem(tool("runtime"));
            default -> tool(placeholder).toString();
        };
    }
}
