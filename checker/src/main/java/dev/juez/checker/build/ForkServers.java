package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Limits;
import dev.juez.checker.run.ForkServer;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.ForkServerSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Finds the fork server that can carry out a command, and decides whether it is worth starting. Thread-safe. */
public final class ForkServers {
    private static final String FOLDER_PLACEHOLDER = "{server}";

    private final boolean runnerForks;
    private final ScratchFolder scratch;
    private final Map<String, Optional<ForkServerSupport>> supports = new ConcurrentHashMap<>();
    private final Map<String, Path> folders = new HashMap<>();
    private final Map<List<String>, Long> uses = new ConcurrentHashMap<>();

    /**
     * A server, and the words of one command that it must be given.
     *
     * @param freshUses how many commands start afresh before the server is worth starting
     */
    public record ServedCommand(ForkServer server, List<String> words, int freshUses) {}

    public ForkServers(Runner runner, ScratchFolder scratch) {
        runnerForks = runner.isSandboxed();
        this.scratch = scratch;
    }

    /** Whether the language has fork servers, and nothing in the program's code could tell a fork from a fresh process. */
    public boolean canRun(Build build) throws IOException {
        var support = supportOf(build);
        if (support.isEmpty()) {
            return false;
        }
        var language = build.language();
        for (var file : build.submittedFiles()) {
            if (language.extensions().contains(PathNames.extension(file))
                    && support.get()
                            .isUnsafeFor(language.patterns().codeOnly(TextFiles.decode(Files.readAllBytes(file))))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a forked run's error output is not what a fresh process would have printed. */
    public boolean showsServer(Build build, String errorOutput) {
        return supportOf(build)
                .filter(support -> support.showsServer(errorOutput))
                .isPresent();
    }

    /** Empty if no server knows this command of the build's language. */
    public Optional<ServedCommand> serve(Build build, List<String> command, Limits limits) throws IOException {
        var split = supportOf(build).flatMap(support -> support.split(build.language(), command));
        if (split.isEmpty()) {
            return Optional.empty();
        }
        var folder = folderFor(build);
        var serverWords = split.get().server().stream()
                .map(word -> expand(word, folder, build, limits))
                .toList();
        return Optional.of(new ServedCommand(
                new ForkServer(serverWords, build.environment(folder), folder),
                build.expand(split.get().run(), limits),
                split.get().freshUses()));
    }

    /** The folder goes in last, since its path may have braces of its own. */
    private static String expand(String word, Path folder, Build build, Limits limits) {
        var around = List.of(word.split(Pattern.quote(FOLDER_PLACEHOLDER), -1));
        return String.join(folder.toString(), build.expand(around, limits));
    }

    /** Counts one more command that this server could carry out, and returns whether there have been enough to start it. */
    public boolean countUse(ServedCommand served) {
        return uses.merge(served.server().command(), 1L, Long::sum) > served.freshUses();
    }

    private Optional<ForkServerSupport> supportOf(Build build) {
        return runnerForks
                ? supports.computeIfAbsent(build.language().id(), ForkServerSupport::forLanguage)
                : Optional.empty();
    }

    private synchronized Path folderFor(Build build) throws IOException {
        var folder = folders.get(build.language().id());
        if (folder == null) {
            folder = scratch.newFolder();
            for (var file : supportOf(build).orElseThrow().files().entrySet()) {
                var copy = folder.resolve(file.getKey());
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.write(copy, file.getValue());
            }
            folders.put(build.language().id(), folder);
        }
        return folder;
    }
}
