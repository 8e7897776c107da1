package dev.juez.problem.harden;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.stress.Deadline;
import dev.juez.problem.stress.StressTester;
import dev.juez.problem.stress.TimedParallelLoop;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Works out whose scores some new cases would change. */
final class ScoreChanges {
    private final TestSetGrader grader;
    private final TestSet larger;
    private final StressTester tester;
    private final Map<CounterexampleSearch.ExposingInput, TestSet.Case> cases = new LinkedHashMap<>();
    private final Map<TargetProgram, Optional<Hardening.Grade>> grades = new ConcurrentHashMap<>();
    private List<TargetProgram> concerned = List.of();

    ScoreChanges(
            StressTester tester,
            TestSetGrader grader,
            TemporaryContents temporaryContents,
            List<CounterexampleSearch.ExposingInput> exposingInputs)
            throws IOException {
        this.grader = grader;
        this.tester = tester;
        for (var exposingInput : exposingInputs) {
            var answered = exposingInput.answered();
            cases.put(
                    exposingInput,
                    new TestSet.Case(
                            "new-" + cases.size(),
                            temporaryContents.save(answered.input),
                            temporaryContents.save(answered.answer),
                            tester.comparison));
        }
        larger = grader.withAddedCases(group -> {
            var where = tester.settings.subtasks().stream()
                    .filter(subtask -> subtask.group().equals(group.name()))
                    .map(Subtask::where)
                    .findFirst()
                    .orElse(Condition.ALWAYS);
            return cases.entrySet().stream()
                    .filter(entry -> entry.getKey().meets().contains(where))
                    .map(Map.Entry::getValue)
                    .toList();
        });
    }

    /**
     * Exposed programs are regraded even past the deadline: most of their runs are known, and their changes matter
     * most.
     */
    void run(List<TargetProgram> programs, TimedParallelLoop loop, Deadline deadline) {
        concerned = programs.stream()
                .filter(each -> !cases.isEmpty()
                        && each.entry.isPresent()
                        && (each.searchState.isPresent() || grader.sharesPoints()))
                .toList();
        var exposed =
                concerned.stream().collect(Collectors.partitioningBy(each -> each.fate == Hardening.Fate.EXPOSED));
        var stage = Message.of("problem", "harden.regrading");
        loop.forEach(stage, Deadline.never(), requireNonNull(exposed.get(true)), each -> regrade(each, deadline));
        loop.forEach(stage, deadline, requireNonNull(exposed.get(false)), each -> regrade(each, deadline));
    }

    private void regrade(TargetProgram target, Deadline deadline) {
        boolean searched = target.searchState.isPresent();
        var before = (searched ? target.entry : grader.grade(target.submission, grader.actual(), deadline))
                .map(Report.Entry::score);
        var after = searched
                ? larger.score(resultsOf(target))
                : grader.grade(target.submission, larger, deadline).map(Report.Entry::score);
        if (before.isPresent() && after.isPresent()) {
            var grade = new Hardening.Grade(target.submission.name(), before.get(), after.get());
            grades.put(target, Optional.of(grade).filter(it -> it.before().compareTo(it.after()) != 0));
        }
    }

    /**
     * The target's result on each case of the larger set. A new case is not run in a subtask that is already failed.
     */
    private List<Report.CaseResult> resultsOf(TargetProgram target) {
        var byName = new HashMap<String, Report.CaseResult>();
        target.entry.orElseThrow().cases().forEach(each -> byName.put(each.name(), each));
        cases.forEach((exposingInput, each) -> byName.put(
                each.name(),
                exposingInput.concerns(target)
                        ? target.resultOn(exposingInput.answered(), tester)
                        : Report.CaseResult.notRun(each.name(), Verdict.SKIPPED, null)));
        return larger.cases().stream()
                .map(each -> requireNonNull(byName.get(each.name())))
                .toList();
    }

    List<Hardening.Grade> changes() {
        return concerned.stream()
                .flatMap(each -> grades.getOrDefault(each, Optional.empty()).stream())
                .toList();
    }

    List<String> notRegraded() {
        return concerned.stream()
                .filter(each -> !grades.containsKey(each))
                .map(each -> each.submission.name())
                .toList();
    }
}
