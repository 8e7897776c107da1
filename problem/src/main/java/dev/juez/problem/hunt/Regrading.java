package dev.juez.problem.hunt;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.Subtask;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Works out whose scores some new cases would change. */
final class Regrading {
    private final Sets sets;
    private final TestSet larger;
    private final Rules rules;
    private final Map<Chase.Find, TestSet.Case> cases = new LinkedHashMap<>();
    private final Map<Suspect, Optional<Hardening.Grade>> grades = new ConcurrentHashMap<>();
    private List<Suspect> concerned = List.of();

    Regrading(Rules rules, Sets sets, TemporaryContents temporaryContents, List<Chase.Find> finds) throws IOException {
        this.sets = sets;
        this.rules = rules;
        for (var find : finds) {
            var probe = find.probe();
            cases.put(
                    find,
                    new TestSet.Case(
                            "new-" + cases.size(),
                            temporaryContents.save(probe.input),
                            temporaryContents.save(probe.answer),
                            rules.comparison));
        }
        larger = sets.with(group -> {
            var where = rules.recipe.subtasks().stream()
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

    /** The exposed are regraded whatever the time, as most of their runs are known and their changes matter most. */
    void run(List<Suspect> programs, Crew crew, Deadline deadline) {
        concerned = programs.stream()
                .filter(each ->
                        !cases.isEmpty() && each.entry.isPresent() && (each.pursuit.isPresent() || sets.sharesPoints()))
                .toList();
        var exposed =
                concerned.stream().collect(Collectors.partitioningBy(each -> each.fate == Hardening.Fate.EXPOSED));
        var stage = Message.of("problem", "harden.regrading");
        crew.forEach(stage, Deadline.never(), requireNonNull(exposed.get(true)), each -> regrade(each, deadline));
        crew.forEach(stage, deadline, requireNonNull(exposed.get(false)), each -> regrade(each, deadline));
    }

    private void regrade(Suspect suspect, Deadline deadline) {
        boolean pursued = suspect.pursuit.isPresent();
        var before = (pursued ? suspect.entry : sets.grade(suspect.submission, sets.real(), deadline))
                .map(Report.Entry::score);
        var after = pursued
                ? larger.score(resultsOf(suspect))
                : sets.grade(suspect.submission, larger, deadline).map(Report.Entry::score);
        if (before.isPresent() && after.isPresent()) {
            var grade = new Hardening.Grade(suspect.submission.name(), before.get(), after.get());
            grades.put(suspect, Optional.of(grade).filter(it -> it.before().compareTo(it.after()) != 0));
        }
    }

    /** One for each case of the larger set. A new case in a subtask that it has lost anyway is not run. */
    private List<Report.CaseResult> resultsOf(Suspect suspect) {
        var byName = new HashMap<String, Report.CaseResult>();
        suspect.entry.orElseThrow().cases().forEach(each -> byName.put(each.name(), each));
        cases.forEach((find, each) -> byName.put(
                each.name(),
                find.concerns(suspect)
                        ? suspect.resultOn(find.probe(), rules)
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

    List<String> unreached() {
        return concerned.stream()
                .filter(each -> !grades.containsKey(each))
                .map(each -> each.submission.name())
                .toList();
    }
}
