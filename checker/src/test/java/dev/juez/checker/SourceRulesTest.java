package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.SourceRule.Construct;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceRulesTest {
    @Test
    void aBrokenRuleCostsItsPointsAndWhatCannotBeCheckedGetsNoGrade(@TempDir Path folder) {
        var fixture = new GradingFixture(folder);
        Needs.programs("python3");
        var rules = List.of(
                new SourceRule(Construct.CALL, "sum", false, BigDecimal.valueOf(30), true),
                new SourceRule(Construct.FUNCTION, "add", true, BigDecimal.valueOf(5), false));
        var set = fixture.sum().withSetup(Setup.PLAIN.with(Exercise.PROGRAM.withRules(rules)));
        var programs = List.of(
                fixture.write("a/broken.py", "# sum\nprint(sum(map(int, input().split())))\n"),
                fixture.write("b/large.py", "#".repeat(70_000) + "\nprint(4)\n"),
                fixture.write("c/kept.py", "def add(a, b): return a + b\nsum = add(1, 3)\nprint(sum)\n"),
                fixture.script("d/right", "echo 4"),
                fixture.script("e/wrong", "echo 5"));
        try (var judge = LocalJudge.open(fixture.options())) {
            var jobs = programs.stream()
                    .map(each -> new Grader.Job(Submission.of(each), set))
                    .toList();
            var entries = new Grader(judge).grade(jobs, Progress.NONE).submissions();

            assertThat(entries.stream().map(each -> each.verdict() + " " + each.score()))
                    .containsExactly("PA 65", "JE null", "AC 100", "JE null", "WA 0");
            assertThat(entries.get(0).brokenRules().stream()
                            .map(each -> each.message().toString()))
                    .containsExactly(
                            "broken.py, line 2: it uses a call to `sum`, which this exercise forbids (costs 30 points)",
                            "it does not use its own function `add`, which this exercise requires (costs 5 points)");
            assertThat(GradingFixture.verdictAndMessage(entries.get(3))).contains("cannot be checked in executable");
        }
    }
}
