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
import dev.juez.checker.run.Pipes;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.text.Excerpts;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one program on one input at a time, and gives the verdict. */
public final class CaseRunner {
    private static final int PREVIEW_BYTES = 512;

    private final LocalProgram program;
    private final Limits limits;
    private final OutputJudge outputJudge;
    private final Pipes pipes;

    /** Once a checker has hung, the submission has no score, and waiting for it on every case would gain nothing. */
    private volatile @Nullable Reason hung;

    /** What one run is judged against. */
    record Expectation(String name, OutputComparison.Answer answer, Comparison comparison) {}

    CaseRunner(LocalProgram program, Limits limits, OutputJudge outputJudge, Pipes pipes) {
        this.program = program;
        this.limits = limits;
        this.outputJudge = outputJudge;
        this.pipes = pipes;
    }

    /** The results, in order, of cases that give the program the same, and which therefore share one run. */
    List<CaseResult> run(List<TestSet.Case> equal) {
        var first = equal.get(0);
        var unreadable = Stream.concat(Stream.of(first.input()), equal.stream().map(TestSet.Case::answer))
                .filter(file -> !Files.isReadable(file) || Files.isDirectory(file))
                .findFirst();
        var fault = unreadable.map(file -> Reason.of("unreadable-case", file)).orElse(hung);
        if (fault != null) {
            return judgeError(equal, fault);
        }
        Content cleaned = out -> {
            try (var in = NormalizedTextStream.open(first.input())) {
                in.transferTo(out);
            }
        };
        var expectations = equal.stream()
                .map(each ->
                        new Expectation(each.name(), () -> NormalizedTextStream.open(each.answer()), each.comparison()))
                .toList();
        try {
            return run(new LocalProgram.Given(cleaned, first.arguments(), first.files()), expectations);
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
    List<CaseResult> run(LocalProgram.Given given, List<Expectation> expectations) {
        expectations.forEach(each -> outputJudge.prepare(each.comparison()));
        var first = expectations.get(0);
        if (first.comparison() instanceof Comparison.Interactive interactive) {
            var interactiveCase = new InteractiveCase(interactive, question(given, first), outputJudge, pipes);
            try {
                var hidden = new LocalProgram.Given(Content.of(""), given.arguments(), given.files());
                return program.attempt(hidden, limits, interactiveCase, attempt -> {
                    var ruling = interactiveCase.ruling(attempt.failure().isPresent());
                    var results = new ArrayList<CaseResult>();
                    for (var each : expectations) {
                        results.add(result(each.name(), ruling, attempt));
                    }
                    return results;
                });
            } finally {
                interactiveCase.close();
            }
        }
        return program.attempt(given, limits, program::runAlone, attempt -> {
            var results = new ArrayList<CaseResult>();
            for (var each : expectations) {
                var ruling = attempt.failure().isPresent()
                        ? null
                        : outputJudge.rule(each.comparison(), question(given, each), attempt.output());
                results.add(result(each.name(), Optional.ofNullable(ruling), attempt));
            }
            return results;
        });
    }

    private OutputJudge.Question question(LocalProgram.Given given, Expectation expectation) {
        return new OutputJudge.Question(
                given.input(), expectation.answer(), program.language().id());
    }

    /** @param ruled empty if the run's own failure decides */
    private CaseResult result(String name, Optional<Ruling> ruled, LocalProgram.Attempt attempt) throws IOException {
        var result = attempt.result();
        var ruling = ruled.map(each -> RunFailure.ofOutput(each, result, limits, program.language()))
                .orElseGet(() -> attempt.failure().orElseThrow().ruling());
        var reason = ruling.reason();
        Report.Preview output = null;
        Report.Preview errors = null;
        if (reason != null) {
            hung = reason.code().equals("checker-hung") ? reason : hung;
            attempt.scratch().checkRoom();
            try (var in = Files.newInputStream(attempt.output())) {
                output = Excerpts.preview(in, PREVIEW_BYTES);
            }
            errors = result.errorOutput().isEmpty()
                    ? null
                    : Excerpts.preview(program.plainErrors(result), PREVIEW_BYTES);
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
