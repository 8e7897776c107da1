package dev.juez.problem.harden;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.problem.stress.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Grades programs on the test set, or on a variant of it, with a judge that abandons a subtask at its first failure.
 */
record TestSetGrader(TestSet actual, TestSet asOneGroup, LocalJudge judge) {
    static TestSetGrader of(TestSet real, LocalJudge judge) {
        var smallFirst = real.cases().stream()
                .sorted(Comparator.comparingLong(each -> each.input().toFile().length()))
                .toList();
        var all = new TestSet.Group("all", smallFirst, real.maxScore(), TestSet.Aggregation.ALL_OR_NOTHING, List.of());
        return new TestSetGrader(real, real.withGroups(List.of(all)), judge);
    }

    /** The variant of the set that shows soonest which subtasks a program passes. */
    TestSet quickestForSubtasks() {
        return sharesPoints() ? asOneGroup : actual;
    }

    /** Whether cases earn points one by one, so that a new case changes every score that is not full or nothing. */
    boolean sharesPoints() {
        return actual.groups().stream()
                .anyMatch(group -> group.aggregation() == TestSet.Aggregation.SUM
                        && group.maxScore().signum() > 0);
    }

    /** The set with more cases in each group that scores. */
    TestSet withAddedCases(Function<TestSet.Group, List<TestSet.Case>> added) {
        var groups = actual.groups().stream()
                .map(group -> new TestSet.Group(
                        group.name(),
                        Stream.concat(
                                        group.cases().stream(),
                                        group.maxScore().signum() > 0 ? added.apply(group).stream() : Stream.empty())
                                .toList(),
                        group.maxScore(),
                        group.aggregation(),
                        group.requires()))
                .toList();
        return actual.withGroups(groups);
    }

    /** Grades a program; empty if the deadline passes first. */
    Optional<Report.Entry> grade(Submission submission, TestSet set, Deadline deadline) {
        try {
            return Optional.of(judge.judge(submission, set, deadline.cancellingProgress()));
        } catch (CancellationException e) {
            if (!deadline.hasPassed()) {
                throw e;
            }
            return Optional.empty();
        }
    }
}
