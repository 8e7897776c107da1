package dev.juez.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Files, test sets and a judge in one test's temporary folder. */
record GradingFixture(Path folder) {
    /** Long enough that no right program fails on a busy machine. */
    static final Limits ROOMY = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

    static final Limits TIGHT = Limits.DEFAULT.withTime(Duration.ofMillis(300));
    static final String SUM_IN_PYTHON = "a, b = map(int, input().split())\nprint(a + b)\n";

    static final Map<String, String> TOOLS =
            Map.of("c", "gcc", "cpp", "g++", "java", "javac", "py", "python3", "js", "node", "rs", "rustc");

    Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] bytes) {
        try {
            var file = PathNames.resolve(folder, name);
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes files given as {@code name: text | name: text}, where ¶ is a line end, and needs their languages' tools. */
    void writeAll(String place, String files) {
        for (var file : files.split(" \\| ", -1)) {
            var parts = file.strip().split(": ", 2);
            Optional.ofNullable(TOOLS.get(PathNames.extension(parts[0]))).ifPresent(Needs::programs);
            write(place + "/" + parts[0], parts[1].replace('¶', '\n'));
        }
    }

    /** The entry of each program that is found at this place. */
    List<Report.Entry> gradeAll(String place, TestSet testSet) {
        try (var judge = LocalJudge.open(options())) {
            return Submission.findIn(folder.resolve(place)).stream()
                    .map(each -> judge.judge(each, testSet, Progress.NONE))
                    .toList();
        }
    }

    /** A shell script, which needs no compiler. It starts processes, so this fixture then grades with no sandbox. */
    Path script(String name, String body) {
        Needs.programs("sh");
        write(".uncontained", "");
        return write(name, "#!/bin/sh\n" + body + "\n");
    }

    TestSet.Case testCase(String name, String input, String answer) {
        return new TestSet.Case(
                name, write("data/" + name + ".in", input), write("data/" + name + ".ans", answer), Comparison.DEFAULT);
    }

    static TestSet.Group subtask(String name, int points, List<String> requires, TestSet.Case... cases) {
        return new TestSet.Group(
                name, List.of(cases), BigDecimal.valueOf(points), TestSet.Aggregation.ALL_OR_NOTHING, requires);
    }

    static TestSet setOf(TestSet.Case... cases) {
        return new TestSet("suma", ROOMY, List.of(subtask("secret", 100, List.of(), cases)));
    }

    /** One case: 1 and 3 make 4. */
    TestSet sum() {
        return setOf(testCase("secret/1", "1 3\n", "4\n"));
    }

    Path scratch() {
        try {
            return Files.createDirectories(folder.resolve("scratch"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JudgeOptions options() {
        var sandbox =
                Files.exists(folder.resolve(".uncontained")) ? Isolation.Policy.OFF : Isolation.Policy.IF_AVAILABLE;
        return JudgeOptions.defaults().withJobs(2).withScratch(scratch()).withSandbox(sandbox);
    }

    Report.Entry grade(Path program) {
        return grade(program, sum());
    }

    Report.Entry grade(Path program, TestSet testSet) {
        return grade(program, testSet, options());
    }

    Report.Entry grade(Path program, TestSet testSet, JudgeOptions options) {
        try (var judge = LocalJudge.open(options)) {
            return judge.judge(Submission.of(program), testSet, Progress.NONE);
        }
    }

    /** The verdict and its English wording, such as {@code WA line 1: expected 4, found 5}. */
    static String verdictAndMessage(Report.Entry entry) {
        return entry.verdict() + entry.message().map(message -> " " + message).orElse("");
    }
}
