package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Program;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.compare.LenientResults;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.source.language.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A compiled program on this machine, which can be run, or judged on cases. */
final class LocalProgram implements Program {
    private final LenientSingleInput lenientInput = new LenientSingleInput();
    private final Build build;
    private final int passes;
    private final ProgramRunner runner;
    private final RunResources resources;
    private final OutputChecker outputChecker;

    LocalProgram(
            Build build,
            ProgramRunner.WorkingFiles workingFiles,
            Setup setup,
            RunResources resources,
            OutputChecker outputChecker) {
        this.build = build;
        this.resources = resources;
        this.outputChecker = outputChecker;
        passes = setup.exercise().passes();
        runner = new ProgramRunner(build, workingFiles, setup, resources);
    }

    ProgramRunner runner() {
        return runner;
    }

    public CaseRunner caseRunner(Limits limits) {
        return new CaseRunner(this, limits, outputChecker, resources.pipes());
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
     * Checks that the sandbox hides these files. Landlock cannot hide a file beneath a folder that it grants.
     *
     * @throws CannotRunException if the program could read one of these files
     */
    public void requireHidden(List<Path> secrets) {
        resources.runner().findExposingFolder(build.runPermissions(), secrets).ifPresent(folder -> {
            throw new CannotRunException(Verdict.JE, Reason.of("exposed", folder));
        });
    }

    @Override
    public Duration timeAllowed(Limits limits) {
        return runner.timeAllowed(limits);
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
            return runner.run(
                    new RunInput(raw, arguments, Map.of()), limits, finishedRun -> outcome(finishedRun, output));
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
}
