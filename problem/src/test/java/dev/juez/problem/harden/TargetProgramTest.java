package dev.juez.problem.harden;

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
import dev.juez.problem.stress.Deadline;
import dev.juez.problem.stress.StressTester;
import dev.juez.problem.stress.TimedParallelLoop;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetProgramTest {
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
        var target = new TargetProgram(submission, TargetProgram.Role.KNOWN_WRONG, Optional.empty());
        var problem = Problem.load(root);
        problem.generate(OptionalLong.empty(), Progress.NONE);
        var folder = new ProblemFolder(root);

        try (var problemPrograms = new ProblemPrograms(
                folder, new IcpcReader(), new LocalJudgeProvider(JudgeOptions::defaults), true, Progress.NONE)) {
            var judge = problemPrograms.judgeFor(List.of(submission));
            var tester = new StressTester(folder, Overrides.NONE, problemPrograms, Progress.NONE);
            var search =
                    new CounterexampleSearch(tester, judge, TestSetGrader.of(problem.testSet(Progress.NONE), judge), 0);

            search.examine(target, Deadline.never());
            assertThat(target.outcome(tester).fate()).isEqualTo(Hardening.Fate.UNREACHED);

            search.run(List.of(target), new TimedParallelLoop(1, Progress.NONE), Deadline.never());
            assertThat(target.outcome(tester).fate()).isEqualTo(Hardening.Fate.CAUGHT);
        }
    }
}
