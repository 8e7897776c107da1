package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.testing.Await;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A {@link RemoteJudge} that has been handed some submissions, and waits for their results in the background. */
final class RunningGrader implements AutoCloseable {
    private final MessageLog log = new MessageLog();
    private final RemoteJudge judge;
    private final CompletableFuture<List<Report.Entry>> entries;

    RunningGrader(RemoteJudge.Options options, Path problem, Path submissions) throws IOException {
        var testSet = readTestSet(problem);
        judge = new RemoteJudge(options, log);
        var ordered = Submission.findIn(submissions).stream()
                .map(submission -> judge.order(submission, testSet, log))
                .toList();
        entries = CompletableFuture.supplyAsync(
                () -> {
                    try (judge) {
                        var results = ordered.stream().map(Supplier::get).toList();
                        judge.finish();
                        return results;
                    }
                },
                task -> new Thread(task).start());
    }

    /** Grades in a process that a test can kill. Takes the broker's address, a cache, a problem and submissions. */
    public static void main(String[] arguments) throws IOException {
        var options = new RemoteJudge.Options(
                new Broker(arguments[0], Optional.empty()),
                JudgeOptions.defaults().withCache(Optional.of(Path.of(arguments[1]))),
                TestCluster.PATIENCE);
        new RunningGrader(options, Path.of(arguments[2]), Path.of(arguments[3])).entries();
    }

    /** The cases in {@code data/secret}, judged by {@code output_validator/check.py} if there is one. */
    private static TestSet readTestSet(Path problem) throws IOException {
        var limits = Limits.DEFAULT.withTime(Duration.ofSeconds(100));
        var checker = problem.resolve("output_validator/check.py");
        var comparison = Files.exists(checker)
                ? new Comparison.Checker(
                        Comparison.Convention.ICPC, Code.of(checker), List.of(), BigDecimal.ZERO, limits)
                : Comparison.DEFAULT;
        var cases = new ArrayList<TestSet.Case>();
        try (var files = Files.list(problem.resolve("data/secret"))) {
            for (var input : files.filter(file -> file.toString().endsWith(".in"))
                    .sorted()
                    .toList()) {
                var name = input.getFileName().toString().replace(".in", "");
                cases.add(new TestSet.Case("secret/" + name, input, input.resolveSibling(name + ".ans"), comparison));
            }
        }
        var group = new TestSet.Group("secret", cases, BigDecimal.TEN, TestSet.Aggregation.SUM, List.of());
        return new TestSet(problem.getFileName().toString(), limits, List.of(group));
    }

    boolean isDone() {
        return entries.isDone();
    }

    /** Waits for every submission's result. */
    List<Report.Entry> entries() throws IOException {
        Await.until(this, this::isDone);
        return entries.join();
    }

    /** Its warnings so far. */
    String output() {
        return String.join("\n", log.warnings());
    }

    RunningGrader awaitOutput(String words) throws IOException {
        Await.until(this, () -> isDone() || output().contains(words));
        assertThat(output()).contains(words);
        return this;
    }

    /** Abandons the jobs that are still open. */
    @Override
    public void close() {
        judge.close();
    }

    @Override
    public String toString() {
        return "a grader that has warned:\n" + output();
    }
}
