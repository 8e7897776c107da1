package dev.juez.checker;

import dev.juez.checker.language.Build;
import dev.juez.checker.language.Language;
import dev.juez.checker.language.Refusal;
import dev.juez.checker.run.Access;
import dev.juez.checker.run.Desk;
import dev.juez.checker.run.Desks;
import dev.juez.checker.run.Ending;
import dev.juez.checker.run.PipedOutput;
import dev.juez.checker.run.Pipes;
import dev.juez.checker.run.Result;
import dev.juez.checker.run.Run;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.Scratch;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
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
import java.util.stream.Stream;

/** A build, and what it takes to run it in a fresh folder. */
final class LocalProgram implements Program {
    private final Build build;
    private final Access access;
    private final Surroundings surroundings;
    private final Checkers checkers;
    private final Pipes pipes;
    private final Runner runner;
    private final Desks desks;
    private final Slots slots;
    private final Timing timing;
    private final boolean needsPipedOutput;

    // Working these out anew would be a good part of a small program's run.
    private final Map<Limits, List<String>> commands = new ConcurrentHashMap<>();
    private final Map<Path, Map<String, String>> environments = Collections.synchronizedMap(new WeakHashMap<>());

    /** The files that it finds in its working folder, and those that it may use for its streams. */
    record Surroundings(Setup.Streams streams, Map<String, Path> files) {}

    /** What one run is given. */
    record Given(Content input, List<String> arguments, Map<String, Path> files) {}

    /** Carries out a run. */
    interface Stage {
        Result perform(Run run) throws IOException;
    }

    LocalProgram(
            Build build,
            Surroundings surroundings,
            Runner runner,
            Desks desks,
            Slots slots,
            Checkers checkers,
            Pipes pipes) {
        this.build = build;
        this.surroundings = surroundings;
        this.runner = runner;
        this.desks = desks;
        this.slots = slots;
        this.checkers = checkers;
        this.pipes = pipes;
        access = build.access();
        timing = new Timing(slots, runner.contains());
        try {
            needsPipedOutput = PipedOutput.isNeededBy(build.ownFiles());
        } catch (IOException e) {
            throw Refusal.machineFailed(e);
        }
    }

    /** Carries out a run that talks with no interactor. */
    Result runAlone(Run run) throws IOException {
        return needsPipedOutput ? PipedOutput.run(run, runner, pipes) : runner.run(run);
    }

    CaseRunner under(Limits limits) {
        return new CaseRunner(this, limits, checkers, pipes);
    }

    String plainErrors(Result result) {
        return build.plainErrors(result.errorOutput());
    }

    Language language() {
        return build.language();
    }

    /** A run that is over, with its files still in place. */
    record Attempt(Result result, Optional<Failure> failure, Path output, Scratch scratch) {}

    /** Takes what is wanted from an attempt before its files are removed. */
    interface Reading<T> {
        T of(Attempt attempt) throws IOException;
    }

    /**
     * Landlock cannot hide a file beneath a folder that it grants.
     *
     * @throws Refusal if the program could read one of these files
     */
    void requireHidden(List<Path> secrets) {
        runner.exposing(access, secrets).ifPresent(folder -> {
            throw new Refusal(Verdict.JE, Reason.of("exposed", folder));
        });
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
            return attempt(
                    new Given(raw, arguments, Map.of()), limits, this::runAlone, attempt -> outcome(attempt, output));
        } catch (Refusal refusal) {
            throw new BadInputException(refusal.reason().message());
        }
    }

    @Override
    public Report.CaseResult judge(Content input, Content answer, Comparison comparison, Limits limits) {
        try {
            var expectation =
                    new CaseRunner.Expectation("", () -> new ByteArrayInputStream(answer.bytes()), comparison);
            return under(limits)
                    .run(new Given(input, List.of(), Map.of()), List.of(expectation))
                    .get(0);
        } catch (Refusal refusal) {
            throw new BadInputException(refusal.reason().message());
        }
    }

    private Outcome outcome(Attempt attempt, Path output) throws IOException {
        // No answer is compared here, so an output that a full disk cut short would go unnoticed.
        attempt.scratch().checkRoom();
        try (var out = Files.newOutputStream(output)) {
            Files.copy(attempt.output(), out);
        } catch (IOException e) {
            throw BadInputException.of(output, e);
        }
        var result = attempt.result();
        return new Outcome(
                attempt.failure().map(failure -> failure.reason().message()),
                attempt.failure()
                        .filter(failure -> failure.verdict() != Verdict.RTE)
                        .isPresent(),
                result.ending() instanceof Ending.Exited exited ? OptionalInt.of(exited.code()) : OptionalInt.empty(),
                result.time(),
                result.errorOutput());
    }

    /**
     * Runs it, and again alone if {@link Timing} doubts the first run. The last reading counts.
     *
     * @throws Refusal if the machine fails
     */
    <T> T attempt(Given given, Limits stated, Stage stage, Reading<T> reading) {
        var language = build.language();
        var limits = stated.withTime(Duration.ofNanos(Math.round(stated.time().toNanos() * language.timeFactor())));
        var allowed = limits.withTime(
                        limits.time().plus(runner.contains() ? language.startUpCpu() : language.startUp()))
                .withMemoryBytes(limits.memoryBytes() + (language.runtimeMiB() << 20));
        var command = new ArrayList<>(commands.computeIfAbsent(limits, build::command));
        command.addAll(given.arguments());
        return timing.measure(allowed.time(), turn -> {
            try {
                return desks.lend(given.input(), surroundings.streams(), desk -> {
                    for (var files : List.of(surroundings.files(), given.files())) {
                        if (!files.isEmpty()) {
                            new Code("", files).layIn(desk.folder());
                        }
                    }
                    var result = turn.run(stop -> run(stage, command, desk, allowed.withTime(stop)));
                    var held = Timing.heldTo(allowed.time(), result);
                    var failure = Failure.of(held, limits, build)
                            .or(() -> desk.missingOutput()
                                    .map(name -> new Failure(Verdict.WA, Reason.of("no-output-file", name))));
                    return reading.of(new Attempt(held, failure, desk.judgedOutput(), desks.scratch()));
                });
            } catch (IOException e) {
                throw machineFailed(e);
            }
        });
    }

    private Result run(Stage stage, List<String> command, Desk desk, Limits limits) {
        var environment = environments.computeIfAbsent(desk.folder(), build::environment);
        try {
            var granted = desk.standardInput() != null
                    ? access
                    : new Access(
                            Stream.concat(access.readable().stream(), Stream.of(desk.input()))
                                    .toList(),
                            access.mayFork());
            return stage.perform(new Run(
                    command, environment, desk.folder(), desk.standardInput(), desk.outputs(), limits, granted));
        } catch (IOException e) {
            throw machineFailed(e);
        }
    }

    private Refusal machineFailed(IOException cause) {
        slots.checkOpen();
        return Refusal.machineFailed(cause);
    }
}
