package dev.juez.problem.verify;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.text.TextFiles;
import dev.juez.generator.Condition;
import dev.juez.problem.Validation;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the points that a program earns by printing the same whatever its input. */
final class ConstantOutputCheck {
    private static final int LONGEST_SHOWN = 40;

    private final TestSet set;
    private final TestSetSettings settings;
    private final List<Validation.Valid> valid;
    private final AnswerCheck answerCheck;
    private final TemporaryContents temporaryContents;
    private final ConstantOutputCandidates candidates;
    private final FindingCollector findings;

    ConstantOutputCheck(
            TestSet set,
            TestSetSettings settings,
            List<Validation.Valid> valid,
            AnswerCheck answerCheck,
            ProblemPrograms problemPrograms,
            FindingCollector findings) {
        this.set = set;
        this.settings = settings;
        this.valid = valid;
        this.answerCheck = answerCheck;
        temporaryContents = problemPrograms.temporaryContents();
        candidates = new ConstantOutputCandidates(problemPrograms);
        this.findings = findings;
    }

    void check() throws IOException {
        for (var group : set.groups()) {
            if (group.maxScore().signum() > 0) {
                check(group);
            }
        }
    }

    private void check(TestSet.Group group) throws IOException {
        var needed = set.groups().stream()
                .filter(other ->
                        other.name().equals(group.name()) || group.requires().contains(other.name()))
                .flatMap(other -> other.cases().stream())
                .toList();
        if (needed.size() == 1 && settings.spec().isEmpty()) {
            // Many judges score each case as a group of its own.
            return;
        }
        var between = ConstantOutputCandidates.between(needed);
        var majority = candidates.majority(group.cases());
        var earned = earned(majority, group);
        if (earned.compareTo(group.maxScore()) == 0) {
            explain(group, majority);
            return;
        }
        if (between.isPresent()) {
            var output = temporaryContents.save(Content.of(between.get()));
            if (earned(output, group).compareTo(group.maxScore()) == 0) {
                explain(group, output);
                return;
            }
        }
        if (3 * earned.doubleValue() > 2 * group.maxScore().doubleValue()) {
            findings.add(
                    Severity.WARNING,
                    "constant-earns-most",
                    shown(majority),
                    nameOf(group),
                    earned.toPlainString(),
                    group.maxScore());
        }
    }

    /** The group's score for a constant output, taking the groups that it requires into account. */
    private BigDecimal earned(Path output, TestSet.Group group) throws IOException {
        var results = new ArrayList<Report.CaseResult>();
        for (var other : set.groups()) {
            boolean matters =
                    other.name().equals(group.name()) || group.requires().contains(other.name());
            for (var each : other.cases()) {
                var verdict = matters && candidates.passes(output, each) ? Verdict.AC : Verdict.WA;
                results.add(Report.CaseResult.notRun(each.name(), verdict, null));
            }
        }
        return requireNonNull(
                set.groupResults(results).get(set.groups().indexOf(group)).score());
    }

    /** Reports a group that a constant output passes: an error, unless the subtask seems meant to have one answer. */
    private void explain(TestSet.Group group, Path output) throws IOException {
        var subtask = settings.subtasks().stream()
                .filter(each -> each.group().equals(group.name()))
                .findFirst();
        var fact = Message.of("problem", "verify.constant-passes", shown(output), nameOf(group));
        var known = caseAgainst(output, subtask);
        var searchResult = known.isPresent()
                ? new AnswerCheck.SearchResult(known, 0, false)
                : answerCheck.findInputRejecting(
                        output,
                        group.cases().get(0).comparison(),
                        subtask.map(Subtask::where).orElse(Condition.ALWAYS));
        boolean narrowed = subtask.filter(each -> !each.whereText().isEmpty()).isPresent();
        if (searchResult.different().isPresent()) {
            findings.addWorded(
                    Severity.ERROR,
                    "constant",
                    Message.of(
                            "problem",
                            "verify.constant-example",
                            fact,
                            searchResult.different().get()));
        } else if (searchResult.all() || (narrowed && searchResult.tried() > 0)) {
            var key = searchResult.all() ? "verify.one-answer" : "verify.one-answer-likely";
            findings.addWorded(Severity.WARNING, "one-answer", Message.of("problem", key, fact, searchResult.tried()));
        } else {
            // A package with one case in all, such as Hello World, can hardly have meant anything else.
            boolean meant = set.cases().size() == 1 && settings.spec().isEmpty();
            findings.add(meant ? Severity.WARNING : Severity.ERROR, "constant", fact);
        }
    }

    /** A case from elsewhere in the set, such as a sample, that belongs in the subtask and has another answer. */
    private Optional<Path> caseAgainst(Path output, Optional<Subtask> subtask) throws IOException {
        var fitting = valid.stream()
                .filter(known -> subtask.filter(each -> known.subtasks().contains(each.name()))
                        .isPresent())
                .map(Validation.Valid::input)
                .collect(Collectors.toSet());
        for (var each : set.cases()) {
            if (fitting.contains(each.input()) && !candidates.passes(output, each)) {
                return Optional.of(each.input());
            }
        }
        return Optional.empty();
    }

    private static Message nameOf(TestSet.Group group) {
        return subtaskOrAll(group.name().replaceFirst("^(secret/|secret$|cases$)", ""));
    }

    static Message subtaskOrAll(String name) {
        return Message.of("problem", name.isEmpty() ? "verify.whole-set" : "verify.subtask", name);
    }

    private static Message shown(Path output) throws IOException {
        if (Files.size(output) > LONGEST_SHOWN) {
            return Message.of("problem", "verify.one-text");
        }
        var text = TextFiles.read(output).strip().replaceAll("\\s+", " ");
        return Message.of("problem", text.isEmpty() ? "verify.no-text" : "verify.this-text", text);
    }
}
