package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Ruling;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.protocol.PassFeedback;
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one program on cases, and gives each case its verdict. */
final class CaseRunner {
    static final int PREVIEW_BYTES = 512;

    /** Lenient comparison needs whole outputs. Those up to this size are kept in the results, and so in the cache. */
    private static final int LENIENT_OUTPUT_BYTES = 32 << 10;

    private final LocalProgram program;
    private final Limits limits;
    private final OutputChecker outputChecker;
    private final NamedPipePool pipes;

    /** Set once a checker has hung. The submission then has no score, so the remaining cases are not run. */
    private volatile @Nullable Reason checkerHung;

    /** A case's name, its answer, and how to compare an output with that answer. */
    record ExpectedAnswer(String name, OutputComparison.TextSource answer, Comparison comparison) {}

    CaseRunner(LocalProgram program, Limits limits, OutputChecker outputChecker, NamedPipePool pipes) {
        this.program = program;
        this.limits = limits;
        this.outputChecker = outputChecker;
        this.pipes = pipes;
    }

    /** Runs the program once for cases that have the same input, and returns their results in order. */
    List<CaseResult> run(List<TestSet.Case> equal) {
        var first = equal.get(0);
        var unreadable = Stream.concat(Stream.of(first.input()), equal.stream().map(TestSet.Case::answer))
                .filter(file -> !Files.isReadable(file) || Files.isDirectory(file))
                .findFirst();
        var fault = unreadable.map(file -> Reason.of("unreadable-case", file)).orElse(checkerHung);
        if (fault != null) {
            return judgeError(equal, fault);
        }
        var expectations = equal.stream()
                .map(each -> new ExpectedAnswer(
                        each.name(), () -> NormalizedTextStream.open(each.answer()), each.comparison()))
                .toList();
        try {
            return run(inputOf(first), expectations);
        } catch (CannotRunException refusal) {
            return judgeError(equal, refusal.reason());
        }
    }

    static RunInput inputOf(TestSet.Case each) {
        return new RunInput(
                normalized(each.input()), each.arguments(), each.files(), Optional.of(normalized(each.answer())));
    }

    private static Content normalized(Path file) {
        return out -> {
            try (var in = NormalizedTextStream.open(file)) {
                in.transferTo(out);
            }
        };
    }

    /**
     * Runs the program and returns all that it prints; empty if the run fails.
     *
     * @throws CannotRunException if the machine fails
     */
    Optional<String> outputOn(RunInput runInput) {
        return program.runner()
                .run(
                        runInput,
                        limits,
                        finishedRun -> finishedRun.failure().isPresent()
                                ? Optional.empty()
                                : Optional.of(TextFiles.decode(Files.readAllBytes(finishedRun.output()))));
    }

    /** Runs cases that are the same unit test. What its launcher prints is not the student's output, and is not kept. */
    List<CaseResult> runUnitTest(List<TestSet.Case> equal) {
        var test = new UnitTestRun();
        var expectations = equal.stream()
                .map(each -> new ExpectedAnswer(each.name(), InputStream::nullInputStream, each.comparison()))
                .toList();
        ProgramRunner.RunReader<List<CaseResult>> reader = run -> {
            var ruling = Optional.of(test.ruling(run));
            Files.write(run.output(), new byte[0]);
            return results(expectations, ruling, run);
        };
        try {
            return program.runner().run(test.inputFor(equal.get(0)), limits, reader, CaseRunner::areAccepted);
        } catch (CannotRunException refusal) {
            return judgeError(equal, refusal.reason());
        }
    }

    private static boolean areAccepted(List<CaseResult> results) {
        return results.stream().allMatch(result -> result.verdict() == Verdict.AC);
    }

    private static List<CaseResult> judgeError(List<TestSet.Case> equal, Reason reason) {
        return equal.stream()
                .map(each -> CaseResult.notRun(each.name(), Verdict.JE, reason))
                .toList();
    }

    /** @throws CannotRunException if the machine fails, or a checker cannot be built */
    List<CaseResult> run(RunInput runInput, List<ExpectedAnswer> expectations) {
        expectations.forEach(each -> outputChecker.buildCheckers(each.comparison()));
        if (program.passes() == 1) {
            return runOnce(runInput, expectations, Optional.empty());
        }
        var multiPass = new MultiPassCase(program.passes(), outputChecker.scratch());
        return expectations.stream()
                .map(each -> multiPass.run(
                        runInput,
                        (input, feedback) -> runOnce(input, List.of(each), Optional.of(feedback))
                                .get(0)))
                .toList();
    }

    private List<CaseResult> runOnce(
            RunInput runInput, List<ExpectedAnswer> expectations, Optional<PassFeedback> passes) {
        if (expectations.get(0).comparison() instanceof Comparison.Interactive interactive) {
            return runInteractive(interactive, runInput, expectations, passes);
        }
        ProgramRunner.RunReader<List<CaseResult>> reader = finishedRun -> {
            var results = new ArrayList<CaseResult>();
            for (var each : expectations) {
                results.add(result(each, ruling(each, caseData(runInput, each, passes), finishedRun), finishedRun));
            }
            return results;
        };
        return program.runner().run(runInput, limits, reader, CaseRunner::areAccepted);
    }

    private List<CaseResult> runInteractive(
            Comparison.Interactive interactive,
            RunInput runInput,
            List<ExpectedAnswer> expectations,
            Optional<PassFeedback> passes) {
        var interactiveCase =
                new InteractiveCase(interactive, caseData(runInput, expectations.get(0), passes), outputChecker, pipes);
        try {
            var hidden = new RunInput(Content.of(""), runInput.arguments(), runInput.files());
            return program.runner().runWith(interactiveCase, hidden, limits, finishedRun -> {
                var ruling = interactiveCase.ruling(finishedRun.failure().isPresent());
                return results(expectations, ruling, finishedRun);
            });
        } finally {
            interactiveCase.close();
        }
    }

    /** Empty if the run's own failure decides. */
    private Optional<Ruling> ruling(ExpectedAnswer expected, OutputChecker.CaseData data, FinishedRun finishedRun)
            throws IOException {
        if (expected.comparison() instanceof Comparison.Imported rule
                && rule.platform() == Comparison.Imported.Platform.VPL) {
            return VplRun.ruling(rule, finishedRun, program);
        }
        return finishedRun.failure().isPresent()
                ? Optional.empty()
                : Optional.of(outputChecker.judge(expected.comparison(), data, finishedRun.output()));
    }

    private List<CaseResult> results(
            List<ExpectedAnswer> expectations, Optional<Ruling> ruling, FinishedRun finishedRun) throws IOException {
        var results = new ArrayList<CaseResult>();
        for (var each : expectations) {
            results.add(result(each, ruling, finishedRun));
        }
        return results;
    }

    private OutputChecker.CaseData caseData(
            RunInput runInput, ExpectedAnswer expectedAnswer, Optional<PassFeedback> passes) {
        return new OutputChecker.CaseData(
                runInput.input(), expectedAnswer.answer(), program.language().id(), passes);
    }

    /** @param ruled empty if the run's own failure decides */
    private CaseResult result(ExpectedAnswer expected, Optional<Ruling> ruled, FinishedRun finishedRun)
            throws IOException {
        var result = finishedRun.result();
        var ruling = ruled.map(each -> RunFailure.blameDeadThread(each, result, limits, program.language()))
                .orElseGet(() -> finishedRun.failure().orElseThrow().ruling());
        var reason =
                Optional.ofNullable(ruling.reason()).map(finishedRun::explain).orElse(null);
        Report.Preview output = null;
        Report.Preview errors = null;
        if (reason != null) {
            checkerHung = reason.code().equals("checker-hung") ? reason : checkerHung;
            finishedRun.scratch().checkRoom();
            try (var in = Files.newInputStream(finishedRun.output())) {
                boolean toBeRead = Comparison.ruleOf(expected.comparison()) instanceof Comparison.Lenient
                        && ruling.difference() != null;
                output = Report.Preview.of(in, toBeRead ? LENIENT_OUTPUT_BYTES : PREVIEW_BYTES);
            }
            errors = result.errorOutput().isEmpty()
                    ? null
                    : Report.Preview.of(program.plainErrors(result), PREVIEW_BYTES);
        }
        return new CaseResult(
                expected.name(),
                ruling.verdict(),
                ruling.share(),
                result.usage().map(RunResult.Usage::cpuMs).orElse(null),
                result.wallMs(),
                result.usage().map(usage -> usage.memoryBytes() >> 10).orElse(null),
                result.ending() instanceof RunEnding.Exited exited ? exited.code() : null,
                reason,
                output,
                errors,
                ruling.difference(),
                null,
                false);
    }
}
