package dev.juez.problem.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Submission;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.problem.Hardening;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuspectTest {
    @TempDir
    Path root;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    @Test
    void aProgramThatEarnsASubtaskIsCaughtOnlyOnceItsSearchIsFinished() throws IOException {
        Needs.programs("python3");
        write("generators/input.spec", "N: 1..2\n");
        write("generators/tests.yaml", "subtasks: [{name: one, points: 30, where: N <= 1}, {name: all, points: 70}]");
        write("submissions/accepted/echo.py", "print(input())");
        var submission = Submission.of(write("submissions/wrong_answer/one.py", "print(1)"));
        var suspect = new Suspect(submission, Suspect.Standing.KNOWN_WRONG, Optional.empty());
        var problem = Problem.load(root);
        problem.generate(OptionalLong.empty(), Progress.NONE);
        var folder = new ProblemFolder(root);

        try (var workbench = new ProblemPrograms(
                folder, new IcpcReader(), new LocalJudgeProvider(JudgeOptions::defaults), true, Progress.NONE)) {
            var judge = workbench.judgeFor(List.of(submission));
            var rules = new Rules(folder, Overrides.NONE, workbench, Progress.NONE);
            var chase = new Chase(rules, judge, Sets.of(problem.testSet(Progress.NONE), judge), 0);

            chase.examine(suspect, Deadline.never());
            assertThat(suspect.outcome(rules).fate()).isEqualTo(Hardening.Fate.UNREACHED);

            chase.run(List.of(suspect), new Crew(1, Progress.NONE), Deadline.never());
            assertThat(suspect.outcome(rules).fate()).isEqualTo(Hardening.Fate.CAUGHT);
        }
    }
}
