package dev.juez.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Progress;
import dev.juez.testing.Jvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Grades a fixture's {@code in} folder in a JVM of its own, which a test can signal or give another locale. */
final class GraderProcess {
    private GraderProcess() {}

    static List<String> command(GradingFixture fixture) {
        return Jvm.command(List.of(), GraderProcess.class, fixture.folder());
    }

    static Process start(GradingFixture fixture, Map<String, String> environment) throws IOException {
        var builder = new ProcessBuilder(command(fixture)).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment);
        return builder.start();
    }

    public static void main(String[] args) throws IOException {
        var fixture = new GradingFixture(Path.of(args[0]));
        var testSet = GradingFixture.setOf(fixture.testCase("año", "1 3\n", "4\n"));
        var jobs = Submission.findIn(fixture.folder().resolve("in")).stream()
                .map(submission -> new Grader.Job(submission, testSet))
                .toList();
        try (var judge = LocalJudge.open(fixture.options())) {
            for (var entry : new Grader(judge).grade(jobs, Progress.NONE).submissions()) {
                System.out.write((entry.file() + " " + GradingFixture.verdictAndMessage(entry)).getBytes(UTF_8));
                System.out.flush();
            }
        }
    }
}
