package dev.juez.checker.build;

import dev.juez.checker.Limits;
import dev.juez.checker.run.ForkRequest;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Runs compilers, and knows which of their commands work on this machine. */
final class CompilerRunner {
    static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 2048L << 20, 512L << 20);

    /** A forked compiler that needs more than these is stopped, and the program is compiled afresh. */
    private static final Duration FORKED_CPU = Duration.ofSeconds(3);

    private static final long FORKED_EXTRA_BYTES = 256L << 20;

    private static final int OUTPUT_BYTES = 16 << 10;

    private final Runner runner;
    private final ScratchFolder scratch;
    private final ForkServers servers;
    private final Map<List<String>, CompilerOutput> sampleResults = new ConcurrentHashMap<>();

    /** The languages whose compiler is too old to zero unset variables. */
    private final Set<String> languagesWithoutZeroing = ConcurrentHashMap.newKeySet();

    CompilerRunner(Runner runner, ScratchFolder scratch) {
        this.runner = runner;
        this.scratch = scratch;
        servers = new ForkServers(runner, scratch);
    }

    /** How a compiler ended, and the start of what it printed. */
    record CompilerOutput(RunResult result, String log) {
        boolean succeeded() {
            return result.succeeded();
        }
    }

    /** Runs one of the language's commands on a build, with these further folders to find headers in. */
    CompilerOutput run(Build build, List<String> command, List<Path> includes) throws IOException {
        var zeroing = build.language().console().zeroingFlags();
        if (!zeroing.isEmpty()
                && !languagesWithoutZeroing.contains(build.language().id())) {
            var output = runAsGiven(
                    build, Stream.concat(command.stream(), zeroing.stream()).toList(), includes);
            if (output.succeeded() || zeroing.stream().noneMatch(output.log()::contains)) {
                return output;
            }
            languagesWithoutZeroing.add(build.language().id());
        }
        return runAsGiven(build, command, includes);
    }

    private CompilerOutput runAsGiven(Build build, List<String> command, List<Path> includes) throws IOException {
        return runWithin(LIMITS, build, command, includes);
    }

    CompilerOutput runWithin(Limits limits, Build build, List<String> command, List<Path> includes) throws IOException {
        var words = new ArrayList<>(build.expand(command, limits));
        includes.forEach(folder -> words.add("-I" + folder));
        var request = new RunRequest(
                words,
                build.environment(build.products()),
                build.folder(),
                null,
                List.of(build.compilerOutput()),
                limits,
                build.compilerPermissions(includes));
        var forked = includes.isEmpty() ? compileForked(request, build, command) : Optional.<RunResult>empty();
        var result = forked.isPresent() ? forked.get() : runner.run(request);
        try (var in = Files.newInputStream(build.compilerOutput())) {
            var log = result.errorOutput() + TextFiles.decode(in.readNBytes(OUTPUT_BYTES));
            return new CompilerOutput(result, log.replace(build.folder() + File.separator, ""));
        }
    }

    /** Empty unless a forked compiler succeeds, so that only a fresh one ever refuses a program. */
    private Optional<RunResult> compileForked(RunRequest request, Build build, List<String> command)
            throws IOException {
        var served = servers.serve(build, command, request.limits());
        if (served.isEmpty() || !servers.countUse(served.get())) {
            return Optional.empty();
        }
        var fork = new ForkRequest(served.get().server(), served.get().words(), FORKED_CPU, FORKED_EXTRA_BYTES);
        return runner.runForked(request, fork).filter(RunResult::succeeded);
    }

    /** The language's command, with the best set of shortcuts that has not failed on the language's sample program. */
    List<String> fastestCommand(Language language) {
        return language.shortcuts().flags().stream()
                .map(flags -> Stream.concat(language.compile().stream(), flags.stream())
                        .toList())
                .filter(command -> !sampleResults.containsKey(command)
                        || sampleResults.get(command).succeeded())
                .findFirst()
                .orElse(language.compile());
    }

    /** The result of compiling the language's sample program with a command, which is remembered. */
    CompilerOutput compileSampleOnce(Build like, List<String> command) throws IOException {
        var known = sampleResults.get(command);
        return known != null ? known : compileSample(like, command);
    }

    /** Compiles the language's sample program with a command, even if that was tried before. */
    CompilerOutput compileSample(Build like, List<String> command) throws IOException {
        var folder = scratch.newFolder();
        try {
            var language = like.language();
            var build = new BuildFolderFiles(SubmissionSources.of(language, language.sample()))
                    .writeTo(folder, like.toolchain());
            var output = run(build, command, List.of());
            sampleResults.put(command, output);
            return output;
        } finally {
            scratch.discard(folder);
        }
    }
}
