package dev.juez.problem.hunt;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;

/** The test set in the forms that hardening grades on, with a judge that skips what is already lost. */
record Sets(TestSet real, TestSet asOneGroup, LocalJudge judge) {
    static Sets of(TestSet real, LocalJudge judge) {
        var smallFirst = real.cases().stream()
                .sorted(Comparator.comparingLong(each -> each.input().toFile().length()))
                .toList();
        var all = new TestSet.Group("all", smallFirst, real.maxScore(), TestSet.Aggregation.ALL_OR_NOTHING, List.of());
        return new Sets(real, real.withGroups(List.of(all)), judge);
    }

    /** The form that tells soonest which subtasks a program passes. */
    TestSet forPassing() {
        return sharesPoints() ? asOneGroup : real;
    }

    /** Whether cases earn points one by one, so that a new case changes every score that is not full or nothing. */
    boolean sharesPoints() {
        return real.groups().stream()
                .anyMatch(group -> group.aggregation() == TestSet.Aggregation.SUM
                        && group.maxScore().signum() > 0);
    }

    /** The set with more cases in each group that scores. */
    TestSet with(Function<TestSet.Group, List<TestSet.Case>> added) {
        var groups = real.groups().stream()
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
        return real.withGroups(groups);
    }

    /** A program's entry, unless the time is up first. */
    Optional<Report.Entry> grade(Submission submission, TestSet set, Deadline deadline) {
        try {
            return Optional.of(judge.judge(submission, set, deadline.cancelling()));
        } catch (CancellationException e) {
            if (!deadline.hasPassed()) {
                throw e;
            }
            return Optional.empty();
        }
    }
}
