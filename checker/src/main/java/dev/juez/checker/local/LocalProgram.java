package dev.juez.checker.local;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.checker.Program;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.compare.LenientResults;
import dev.juez.checker.function.CaseArguments;
import dev.juez.checker.function.FunctionCall;
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.PipedOutput;
import dev.juez.checker.run.RunDirectory;
import dev.juez.checker.run.RunDirectoryPool;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.source.function.FunctionSupport;
import dev.juez.source.language.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** A compiled program, which runs in a fresh working folder each time. */
final class LocalProgram implements Program {
    private final LenientSingleInput lenientInput = new LenientSingleInput();
    private final Build build;
    private final int passes;
    private final SandboxPermissions permissions;
    private final WorkingFiles workingFiles;
    private final Optional<CaseArguments> caseArguments;
    private final OutputChecker outputChecker;
    private final NamedPipePool pipes;
    private final Runner runner;
    private final RunDirectoryPool directories;
    private final JobSlots slots;
    private final TimeLimitRechecks timeLimitRechecks;
    private final ForkServerPolicy forkServer = new ForkServerPolicy();
    private final boolean needsPipedOutput;

    // Cached, since computing them would take a good part of a small program's run.
    private final Map<Limits, List<String>> commands = new ConcurrentHashMap<>();
    private final Map<Limits, List<String>> serverCommands = new ConcurrentHashMap<>();
    private final Map<Path, Map<String, String>> environments = Collections.synchronizedMap(new WeakHashMap<>());

    /** The names of the program's input and output files, and the data files put in its working folder. */
    public record WorkingFiles(Setup.Streams streams, Map<String, Path> files) {}

    /**
     * The input, the arguments and the extra files of one run.
     *
     * @param answer for a call of a function, which is explained by it. It is never given to the program
     */
    record RunInput(Content input, List<String> arguments, Map<String, Path> files, Optional<Content> answer) {
        RunInput(Content input, List<String> arguments, Map<String, Path> files) {
            this(input, arguments, files, Optional.empty());
        }
    }

    /** Carries out a run, with or without an interactor. */
    interface RunPerformer {
        RunResult perform(RunRequest run) throws IOException;
    }

    public LocalProgram(
            Build build,
            WorkingFiles workingFiles,
            Exercise exercise,
            Runner runner,
            RunDirectoryPool directories,
            JobSlots slots,
            OutputChecker outputChecker,
            NamedPipePool pipes) {
        this.build = build;
        this.workingFiles = workingFiles;
        caseArguments = exercise.function().map(CaseArguments::new);
        passes = exercise.passes();
        this.runner = runner;
        this.directories = directories;
        this.slots = slots;
        this.outputChecker = outputChecker;
        this.pipes = pipes;
        permissions = build.runPermissions();
        timeLimitRechecks = new TimeLimitRechecks(slots, runner.isSandboxed());
        try {
            needsPipedOutput = PipedOutput.isNeededBy(build.submittedFiles());
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    RunResult runWithoutInteractor(RunRequest run) throws IOException {
        return needsPipedOutput ? PipedOutput.run(run, runner, pipes) : runner.run(run);
    }

    public CaseRunner caseRunner(Limits limits) {
        return new CaseRunner(this, limits, outputChecker, pipes);
    }

    String plainErrors(RunResult result) {
        return build.cleanErrorOutput(result.errorOutput());
    }

    int passes() {
        return passes;
    }

    Language language() {
        return build.language();
    }

    /**
     * A run that is over, with its files still in place.
     *
     * @param output what the program printed, or its function's result
     */
    record FinishedRun(
            RunResult result,
            Optional<RunFailure> failure,
            Path output,
            ScratchFolder scratch,
            Optional<FunctionCall.Finished> call) {
        /** A reason of this run, with the call that it is about if there is one. */
        Reason explain(Reason reason) {
            return call.map(finished -> finished.explain(reason)).orElse(reason);
        }
    }

    /** Extracts a result from a finished run before its files are removed. */
    interface RunReader<T> {
        T read(FinishedRun finishedRun) throws IOException;
    }

    /**
     * Checks that the sandbox hides these files. Landlock cannot hide a file beneath a folder that it grants.
     *
     * @throws CannotRunException if the program could read one of these files
     */
    public void requireHidden(List<Path> secrets) {
        runner.findExposingFolder(permissions, secrets).ifPresent(folder -> {
            throw new CannotRunException(Verdict.JE, Reason.of("exposed", folder));
        });
    }

    @Override
    public Duration timeAllowed(Limits limits) {
        var language = build.language();
        return scaledTime(limits).plus(runner.isSandboxed() ? language.startUpCpu() : language.startUp());
    }

    private Duration scaledTime(Limits limits) {
        return Duration.ofNanos(
                Math.round(limits.time().toNanos() * build.language().timeFactor()));
    }

    @Override
    public List<String> command() {
        return build.command(Limits.DEFAULT);
    }

    @Override
    public Outcome run(Path input, List<String> arguments, Path output, Limits limits) {
        Content raw = out -> {
            try (var in = Files.newInputStream(input)) {
                in.transferTo(out);
            } catch (FileSystemException e) {
                throw BadInputException.of(input, e);
            }
        };
        try {
            return runAndRead(
                    new RunInput(raw, arguments, Map.of()),
                    limits,
                    this::runWithoutInteractor,
                    finishedRun -> outcome(finishedRun, output));
        } catch (CannotRunException refusal) {
            throw new BadInputException(refusal.reason().message());
        }
    }

    @Override
    public Report.CaseResult judge(Content input, Content answer, Comparison comparison, Limits limits) {
        try {
            var expectedAnswer =
                    new CaseRunner.ExpectedAnswer("", () -> new ByteArrayInputStream(answer.bytes()), comparison);
            var runInput = new RunInput(input, List.of(), Map.of(), Optional.of(answer));
            var strict =
                    caseRunner(limits).run(runInput, List.of(expectedAnswer)).get(0);
            return comparison instanceof Comparison.Lenient lenient && LenientResults.canBeRead(strict)
                    ? lenientInput.judge(lenient, caseRunner(limits), runInput, answer, strict)
                    : strict;
        } catch (CannotRunException refusal) {
            throw new BadInputException(refusal.reason().message());
        }
    }

    private Outcome outcome(FinishedRun finishedRun, Path output) throws IOException {
        // No answer is compared here, so an output that a full disk cut short would go unnoticed.
        finishedRun.scratch().checkRoom();
        try (var out = Files.newOutputStream(output)) {
            Files.copy(finishedRun.output(), out);
        } catch (IOException e) {
            throw BadInputException.of(output, e);
        }
        var result = finishedRun.result();
        return new Outcome(
                finishedRun
                        .failure()
                        .map(failure -> finishedRun.explain(failure.reason()).message()),
                finishedRun.failure().map(RunFailure::verdict).orElse(Verdict.AC),
                result.ending() instanceof RunEnding.Exited exited
                        ? OptionalInt.of(exited.code())
                        : OptionalInt.empty(),
                result.ending() instanceof RunEnding.Signalled signalled
                        ? OptionalInt.of(signalled.signal())
                        : OptionalInt.empty(),
                result.time(),
                result.errorOutput());
    }

    /**
     * Runs the program, and again alone if {@link TimeLimitRechecks} doubts the timing. The last run counts.
     *
     * @throws CannotRunException if the machine fails
     */
    <T> T runAndRead(RunInput runInput, Limits stated, RunPerformer runPerformer, RunReader<T> runReader) {
        var language = build.language();
        var limits = stated.withTime(scaledTime(stated));
        var allowed = limits.withTime(timeAllowed(stated))
                .withMemoryBytes(limits.memoryBytes() + (language.runtimeMiB() << 20));
        var command = new ArrayList<>(commands.computeIfAbsent(limits, build::command));
        command.addAll(runInput.arguments());
        var call = caseArguments.map(reader -> callOn(reader, runInput));
        var input = call.map(FunctionCall::driverInput).orElse(runInput.input());
        var repeatAfresh = new AtomicBoolean();
        var reading = timeLimitRechecks.measure(allowed.time(), timedRun -> {
            try {
                return directories.withDirectory(input, workingFiles.streams(), directory -> {
                    for (var files : List.of(workingFiles.files(), runInput.files())) {
                        if (!files.isEmpty()) {
                            new Code("", files).layIn(directory.folder());
                        }
                    }
                    var server = forkServer.forksNext() && directory.standardInput() != null
                            ? serverCommands.computeIfAbsent(limits, build::serverCommand)
                            : List.<String>of();
                    var result =
                            timedRun.run(stop -> run(runPerformer, command, server, directory, allowed.withTime(stop)));
                    repeatAfresh.set(forkServer.isInDoubt(result, allowed) && !server.isEmpty());
                    var held = TimeLimitRechecks.asIfStoppedAt(allowed.time(), result);
                    var output = directory.judgedOutput();
                    var finished = call.isEmpty()
                            ? Optional.<FunctionCall.Finished>empty()
                            : Optional.of(call.get().finish(output));
                    var failure = RunFailure.of(held, limits, build)
                            .or(() -> finished.flatMap(FunctionCall.Finished::failure)
                                    .map(reason -> new RunFailure(Verdict.WA, reason)))
                            .or(() -> directory
                                    .missingOutput()
                                    .map(name -> new RunFailure(Verdict.WA, Reason.of("no-output-file", name))));
                    return runReader.read(new FinishedRun(held, failure, output, directories.scratch(), finished));
                });
            } catch (IOException e) {
                throw machineFailed(e);
            }
        });
        return repeatAfresh.get() ? runAndRead(runInput, stated, runPerformer, runReader) : reading;
    }

    private FunctionCall callOn(CaseArguments reader, RunInput runInput) {
        try {
            var support = FunctionSupport.forLanguage(language().id()).orElseThrow();
            return new FunctionCall(reader, support, runInput.input(), runInput.answer());
        } catch (BadInputException e) {
            throw new CannotRunException(
                    Verdict.JE,
                    Reason.of("unfit-arguments").withDetail(e.reason().toString()));
        } catch (IOException e) {
            throw machineFailed(e);
        }
    }

    private RunResult run(
            RunPerformer runPerformer,
            List<String> command,
            List<String> server,
            RunDirectory directory,
            Limits limits) {
        var environment = environments.computeIfAbsent(directory.folder(), build::environment);
        try {
            var granted = directory.standardInput() != null
                    ? permissions
                    : new SandboxPermissions(
                            Stream.concat(permissions.readable().stream(), Stream.of(directory.input()))
                                    .toList(),
                            permissions.mayFork());
            return runPerformer.perform(new RunRequest(
                            command,
                            environment,
                            directory.folder(),
                            directory.standardInput(),
                            directory.outputs(),
                            limits,
                            granted)
                    .forkedFrom(server));
        } catch (IOException e) {
            throw machineFailed(e);
        }
    }

    private CannotRunException machineFailed(IOException cause) {
        slots.checkOpen();
        return CannotRunException.machineFailed(cause);
    }
}
