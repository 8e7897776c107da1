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
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one program on cases, and gives each case its verdict. */
final class CaseRunner {
    private static final int PREVIEW_BYTES = 512;

    private final LocalProgram program;
    private final Limits limits;
    private final OutputJudge outputJudge;
    private final NamedPipePool pipes;

    /** Set once a checker has hung. The submission then has no score, so the remaining cases are not run. */
    private volatile @Nullable Reason checkerHung;

    /** A case's name, its answer, and how to compare an output with that answer. */
    record ExpectedAnswer(String name, OutputComparison.TextSource answer, Comparison comparison) {}

    CaseRunner(LocalProgram program, Limits limits, OutputJudge outputJudge, NamedPipePool pipes) {
        this.program = program;
        this.limits = limits;
        this.outputJudge = outputJudge;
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
        Content cleaned = out -> {
            try (var in = NormalizedTextStream.open(first.input())) {
                in.transferTo(out);
            }
        };
        var expectations = equal.stream()
                .map(each -> new ExpectedAnswer(
                        each.name(), () -> NormalizedTextStream.open(each.answer()), each.comparison()))
                .toList();
        try {
            return run(new LocalProgram.RunInput(cleaned, first.arguments(), first.files()), expectations);
        } catch (CannotRunException refusal) {
            return judgeError(equal, refusal.reason());
        }
    }

    private static List<CaseResult> judgeError(List<TestSet.Case> equal, Reason reason) {
        return equal.stream()
                .map(each -> CaseResult.notRun(each.name(), Verdict.JE, reason))
                .toList();
    }

    /** @throws CannotRunException if the machine fails, or a checker cannot be built */
    List<CaseResult> run(LocalProgram.RunInput runInput, List<ExpectedAnswer> expectations) {
        expectations.forEach(each -> outputJudge.buildCheckers(each.comparison()));
        var first = expectations.get(0);
        if (first.comparison() instanceof Comparison.Interactive interactive) {
            var interactiveCase = new InteractiveCase(interactive, caseData(runInput, first), outputJudge, pipes);
            try {
                var hidden = new LocalProgram.RunInput(Content.of(""), runInput.arguments(), runInput.files());
                return program.runAndRead(hidden, limits, interactiveCase, finishedRun -> {
                    var ruling = interactiveCase.ruling(finishedRun.failure().isPresent());
                    var results = new ArrayList<CaseResult>();
                    for (var each : expectations) {
                        results.add(result(each.name(), ruling, finishedRun));
                    }
                    return results;
                });
            } finally {
                interactiveCase.close();
            }
        }
        return program.runAndRead(runInput, limits, program::runWithoutInteractor, finishedRun -> {
            var results = new ArrayList<CaseResult>();
            for (var each : expectations) {
                var ruling = finishedRun.failure().isPresent()
                        ? null
                        : outputJudge.judge(each.comparison(), caseData(runInput, each), finishedRun.output());
                results.add(result(each.name(), Optional.ofNullable(ruling), finishedRun));
            }
            return results;
        });
    }

    private OutputJudge.CaseData caseData(LocalProgram.RunInput runInput, ExpectedAnswer expectedAnswer) {
        return new OutputJudge.CaseData(
                runInput.input(), expectedAnswer.answer(), program.language().id());
    }

    /** @param ruled empty if the run's own failure decides */
    private CaseResult result(String name, Optional<Ruling> ruled, LocalProgram.FinishedRun finishedRun)
            throws IOException {
        var result = finishedRun.result();
        var ruling = ruled.map(each -> RunFailure.blameDeadThread(each, result, limits, program.language()))
                .orElseGet(() -> finishedRun.failure().orElseThrow().ruling());
        var reason = ruling.reason();
        Report.Preview output = null;
        Report.Preview errors = null;
        if (reason != null) {
            checkerHung = reason.code().equals("checker-hung") ? reason : checkerHung;
            finishedRun.scratch().checkRoom();
            try (var in = Files.newInputStream(finishedRun.output())) {
                output = Report.Preview.of(in, PREVIEW_BYTES);
            }
            errors = result.errorOutput().isEmpty()
                    ? null
                    : Report.Preview.of(program.plainErrors(result), PREVIEW_BYTES);
        }
        return new CaseResult(
                name,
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
                false);
    }
}
