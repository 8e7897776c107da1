package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.run.PortableRunner;
import dev.juez.checker.run.RunDirectory;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.Language;
import dev.juez.source.language.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds each language's compiler and runtime, once and only when it is first needed. */
public final class ToolchainFinder implements AutoCloseable {
    private static final Limits LOCATING = Limits.DEFAULT.withTime(Duration.ofSeconds(30));

    private final List<Path> searchPath;
    private final Runner runner;
    private final ScratchFolder scratch;
    private final Map<String, Optional<LocatedTool>> located = new ConcurrentHashMap<>();
    private final Map<String, Toolchain> toolchains = new ConcurrentHashMap<>();

    /** A tool, and the paths that it needs to read. */
    private record LocatedTool(Path tool, List<Path> reads) {}

    /** A tool, and the first line of its version message, which may be empty. */
    public record Installed(Path tool, String version) {}

    /** @param searchPath the folders to look in, in order */
    public ToolchainFinder(List<Path> searchPath, ScratchFolder scratch) {
        this.searchPath = searchPath;
        this.scratch = scratch;
        runner = new PortableRunner(scratch);
    }

    /**
     * The language's tools.
     *
     * @throws CannotRunException if one is missing
     */
    public Toolchain toolchainFor(Language language) {
        return toolchains.computeIfAbsent(
                language.id() + language.tools().reads(),
                key -> findToolchain(language, language.tools().runtime()));
    }

    /**
     * The language's compiler or else its runtime, if it has either.
     *
     * @throws CannotRunException if one is missing
     */
    public Optional<Installed> installed(Language language) {
        return toolchainFor(language).tools().values().stream().findFirst().map(tool -> {
            var output = outputOf(tool, language.tools().version()).orElse("");
            return new Installed(tool, output.lines().findFirst().orElse(""));
        });
    }

    private Toolchain findToolchain(Language language, List<String> runtimes) {
        var wanted = language.tools();
        var tools = new LinkedHashMap<String, Path>();
        var folders = new ArrayList<>(searchPath);
        var reads = new ArrayList<Path>();
        var compilerReads = new ArrayList<Path>();
        if (!wanted.compiler().isEmpty()) {
            var compiler = find(wanted.compiler(), folders, language);
            tools.put("compiler", compiler.tool());
            compilerReads.addAll(compiler.reads());
            // The runtime beside the compiler is the one sure to run what it makes.
            folders.add(0, requireNonNull(compiler.tool().getParent()));
        }
        if (!wanted.runtime().isEmpty()) {
            var runtime = find(runtimes, folders, language);
            tools.put("runtime", runtime.tool());
            reads.addAll(runtime.reads());
        }
        for (var file : wanted.files().entrySet()) {
            var found = ToolchainPaths.newest(file.getValue(), tools);
            if (found.isEmpty() && runtimes.size() > 1) {
                // A runtime may be installed without its compiler, while the next one is whole.
                return findToolchain(language, runtimes.subList(1, runtimes.size()));
            }
            var path = found.orElseThrow(() -> missing(file.getKey(), language));
            tools.put(file.getKey(), path);
            reads.add(path);
        }
        reads.addAll(ToolchainPaths.expand(wanted.reads(), tools));
        compilerReads.addAll(ToolchainPaths.expand(wanted.compilerReads(), tools));
        return new Toolchain(
                Collections.unmodifiableMap(tools),
                ToolchainPaths.existingAndSafe(reads),
                ToolchainPaths.existingAndSafe(compilerReads));
    }

    private LocatedTool find(List<String> names, List<Path> folders, Language language) {
        var wanted = language.tools();
        return located.computeIfAbsent(language.id() + names, unknown -> search(names, folders, wanted.locate()))
                .orElseThrow(() -> missing(names.get(0), language));
    }

    private static CannotRunException missing(String tool, Language language) {
        return new CannotRunException(
                Verdict.JE, Reason.of("missing-tool", tool).withDetail(language.install()));
    }

    private Optional<LocatedTool> search(List<String> names, List<Path> folders, List<String> locate) {
        for (var name : names) {
            for (var folder : folders) {
                var tool = folder.resolve(OperatingSystem.current().executable(name));
                // ccache poses as a compiler, and would hide a change of the real one.
                if (isProgram(tool) && !ToolchainPaths.real(tool).endsWith("ccache")) {
                    var real = locate.isEmpty()
                            ? Optional.of(new LocatedTool(tool, List.of(tool)))
                            : behindShim(tool, locate);
                    if (real.isPresent()) {
                        return real;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Asks a tool, which may be a version manager's shim, for its real path or home, and for any other paths that it
     * needs.
     */
    private Optional<LocatedTool> behindShim(Path tool, List<String> locate) {
        var printed = outputOf(tool, locate)
                .orElse("")
                .lines()
                .filter(line -> !ToolchainPaths.resolved(line).isEmpty())
                .map(Path::of)
                .filter(Path::isAbsolute)
                .toList();
        return printed.stream()
                .limit(1)
                .map(first -> Files.isDirectory(first) ? first.resolve("bin").resolve(tool.getFileName()) : first)
                .filter(ToolchainFinder::isProgram)
                .map(real -> new LocatedTool(
                        real,
                        Stream.concat(Stream.of(real), printed.stream().filter(path -> !real.startsWith(path)))
                                .toList()))
                .findFirst();
    }

    /**
     * A tool's output, unless it fails. The tool runs outside the sandbox and in the user's environment, as shims
     * require.
     */
    private Optional<String> outputOf(Path tool, List<String> arguments) {
        var command = new ArrayList<>(List.of(tool.toString()));
        command.addAll(arguments);
        try (var directory = RunDirectory.prepare(scratch, Content.of(""), Setup.Streams.STANDARD)) {
            var result = runner.run(new RunRequest(
                    command,
                    System.getenv(),
                    directory.folder(),
                    null,
                    directory.outputs(),
                    LOCATING,
                    new SandboxPermissions(List.of(), true)));
            if (!result.succeeded()) {
                scratch.checkRoom();
                return Optional.empty();
            }
            return Optional.of(TextFiles.decode(Files.readAllBytes(directory.judgedOutput()))
                    .strip());
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }

    @Override
    public void close() {
        runner.close();
    }
}
