package dev.juez.checker.local;

import dev.juez.checker.Code;
import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.function.CaseArguments;
import dev.juez.checker.function.FunctionCall;
import dev.juez.checker.run.PipedOutput;
import dev.juez.checker.run.PreparedRun;
import dev.juez.checker.run.RunDirectory;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.files.BadInputException;
import dev.juez.source.function.FunctionSupport;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Runs one build on one input at a time, in a clean working folder and under its language's allowances. Thread-safe. */
final class ProgramRunner {
    private final Build build;
    private final WorkingFiles workingFiles;
    private final RunResources resources;
    private final SandboxPermissions permissions;
    private final Optional<CaseArguments> caseArguments;
    private final TimeLimitRechecks timeLimitRechecks;
    private final Optional<ForkedRuns> forkedRuns;
    private final boolean needsPipedOutput;

    // Cached, since computing them would take a good part of a small program's run.
    private final Map<Limits, List<String>> commands = new ConcurrentHashMap<>();
    private final Map<Path, Map<String, String>> environments = Collections.synchronizedMap(new WeakHashMap<>());

    /** The names of the program's input and output files, and the data files put in its working folder. */
    record WorkingFiles(Setup.Streams streams, Map<String, Path> files) {}

    /** Carries out a run together with an interactor. */
    interface RunPerformer {
        RunResult perform(RunRequest run) throws IOException;
    }

    /** Extracts a result from a finished run before its files are removed. */
    interface RunReader<T> {
        T read(FinishedRun finishedRun) throws IOException;
    }

    /** What a reader made of a run, with what is needed to compare that run with a fresh one. */
    private record ComparableReading<T>(T value, boolean wasForked, long checksum) {}

    private interface RunPreparer {
        PreparedRun prepare(RunRequest request, RunDirectory directory) throws IOException;
    }

    ProgramRunner(Build build, WorkingFiles workingFiles, Setup setup, RunResources resources) {
        this.build = build;
        this.workingFiles = workingFiles;
        this.resources = resources;
        permissions = build.runPermissions();
        caseArguments = setup.exercise().function().map(CaseArguments::new);
        timeLimitRechecks =
                new TimeLimitRechecks(resources.slots(), resources.runner().isSandboxed());
        try {
            needsPipedOutput = PipedOutput.isNeededBy(build.submittedFiles());
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
        // A limit on all the cases together needs the true time of each, and a checker may not see a pass twice.
        boolean mayFork = !needsPipedOutput
                && setup.totalTime().isEmpty()
                && !setup.exercise().multiPass();
        // A unit test's time is mostly its framework's.
        boolean needsMeasuring = setup.exercise().unitTests().isEmpty();
        forkedRuns = mayFork
                ? Optional.of(new ForkedRuns(build, resources.runner(), resources.forkServers(), needsMeasuring))
                : Optional.empty();
    }

    /** The time limit, with the language's factor and its allowance for starting. */
    Duration timeAllowed(Limits stated) {
        var language = build.language();
        return scaled(stated)
                .time()
                .plus(resources.runner().isSandboxed() ? language.startUpCpu() : language.startUp());
    }

    private Limits scaled(Limits stated) {
        return stated.withTime(Duration.ofNanos(
                Math.round(stated.time().toNanos() * build.language().timeFactor())));
    }

    /** As the method below, where nothing tells whether the output is right. */
    <T> T run(RunInput runInput, Limits stated, RunReader<T> reader) {
        return run(runInput, stated, reader, reading -> false);
    }

    /**
     * Runs the program. It runs again alone if {@link TimeLimitRechecks} doubts the timing, and afresh if {@link ForkedRuns}
     * doubts the output. The last run counts.
     *
     * @param isAccepted whether a reading shows that the output is right
     * @throws CannotRunException if the machine fails
     */
    <T> T run(RunInput runInput, Limits stated, RunReader<T> reader, Predicate<T> isAccepted) {
        if (forkedRuns.isEmpty() || !hasServerFor(forkedRuns.get(), stated)) {
            return runPrepared(runInput, stated, reader, this::prepareAfresh);
        }
        var forks = forkedRuns.get();
        RunReader<ComparableReading<T>> comparable = finished -> {
            // The reader may change the output.
            long checksum = forks.needsConfirming() ? checksumOf(finished.output()) : 0;
            return new ComparableReading<>(
                    reader.read(finished), finished.result().usage().isEmpty(), checksum);
        };
        var first = runPrepared(runInput, stated, comparable, (request, directory) -> () -> {
            var candidate =
                    new ForkedRuns.Candidate(request, runInput.arguments(), scaled(stated), directory.inputBytes());
            return forks.run(candidate, () -> {
                directory.reset();
                layFiles(runInput, directory);
            });
        });
        if (!first.wasForked() || !forks.needsConfirming() || isAccepted.test(first.value())) {
            return first.value();
        }
        RunReader<T> comparing = finished -> {
            forks.noteComparison(finished.result().succeeded() && checksumOf(finished.output()) == first.checksum());
            return reader.read(finished);
        };
        return runPrepared(runInput, stated, comparing, this::prepareAfresh);
    }

    private boolean hasServerFor(ForkedRuns forks, Limits stated) {
        try {
            return forks.hasServerFor(scaled(stated));
        } catch (IOException e) {
            throw machineFailed(e);
        }
    }

    private static long checksumOf(Path file) throws IOException {
        try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        }
    }

    private PreparedRun prepareAfresh(RunRequest request, RunDirectory directory) throws IOException {
        return needsPipedOutput
                ? () -> PipedOutput.run(request, resources.runner(), resources.pipes())
                : resources.runner().prepare(request);
    }

    /** As {@link #run}, for a program that talks to an interactor. */
    <T> T runWith(RunPerformer interaction, RunInput runInput, Limits stated, RunReader<T> reader) {
        return runPrepared(runInput, stated, reader, (request, directory) -> () -> interaction.perform(request));
    }

    private <T> T runPrepared(RunInput runInput, Limits stated, RunReader<T> reader, RunPreparer preparer) {
        var limits = scaled(stated);
        var allowed = limits.withTime(timeAllowed(stated))
                .withMemoryBytes(limits.memoryBytes() + (build.language().runtimeMiB() << 20));
        var command = new ArrayList<>(commands.computeIfAbsent(limits, build::command));
        command.addAll(runInput.arguments());
        var call = caseArguments.map(arguments -> callOn(arguments, runInput));
        var input = call.map(FunctionCall::driverInput).orElse(runInput.input());
        return timeLimitRechecks.measure(allowed.time(), timedRun -> {
            try {
                return resources.directories().withDirectory(input, workingFiles.streams(), directory -> {
                    layFiles(runInput, directory);
                    var request = request(command, directory, allowed.withTime(timedRun.stop()));
                    var result = timedRun.run(preparer.prepare(request, directory));
                    var withinLimit = TimeLimitRechecks.asIfStoppedAt(allowed.time(), result);
                    return reader.read(finish(withinLimit, limits, directory, call));
                });
            } catch (IOException e) {
                throw machineFailed(e);
            }
        });
    }

    private void layFiles(RunInput runInput, RunDirectory directory) throws IOException {
        for (var files : List.of(workingFiles.files(), runInput.files())) {
            if (!files.isEmpty()) {
                new Code("", files).layIn(directory.folder());
            }
        }
    }

    private FunctionCall callOn(CaseArguments arguments, RunInput runInput) {
        try {
            var support = FunctionSupport.forLanguage(build.language().id()).orElseThrow();
            return new FunctionCall(arguments, support, runInput.input(), runInput.answer());
        } catch (BadInputException e) {
            throw new CannotRunException(
                    Verdict.JE,
                    Reason.of("unfit-arguments").withDetail(e.reason().toString()));
        } catch (IOException e) {
            throw machineFailed(e);
        }
    }

    private RunRequest request(List<String> command, RunDirectory directory, Limits limits) {
        var granted = directory.standardInput() != null
                ? permissions
                : new SandboxPermissions(
                        Stream.concat(permissions.readable().stream(), Stream.of(directory.input()))
                                .toList(),
                        permissions.mayFork());
        return new RunRequest(
                command,
                environments.computeIfAbsent(directory.folder(), build::environment),
                directory.folder(),
                directory.standardInput(),
                directory.outputs(),
                limits,
                granted);
    }

    private FinishedRun finish(RunResult result, Limits limits, RunDirectory directory, Optional<FunctionCall> call)
            throws IOException {
        var output = directory.judgedOutput();
        var finished = call.isEmpty()
                ? Optional.<FunctionCall.Finished>empty()
                : Optional.of(call.get().finish(output));
        var failure = RunFailure.of(result, limits, build)
                .or(() -> finished.flatMap(FunctionCall.Finished::failure)
                        .map(reason -> new RunFailure(Verdict.WA, reason)))
                .or(() -> directory
                        .missingOutput()
                        .map(name -> new RunFailure(Verdict.WA, Reason.of("no-output-file", name))));
        return new FinishedRun(result, failure, output, resources.directories().scratch(), finished);
    }

    private CannotRunException machineFailed(IOException cause) {
        resources.slots().checkOpen();
        return CannotRunException.machineFailed(cause);
    }
}
