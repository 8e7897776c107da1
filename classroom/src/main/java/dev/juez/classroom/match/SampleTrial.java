package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a program did on the samples of the problems that it may be for.
 *
 * @param numbered the problem that the number in its name refers to, as in {@code ej2.py}
 * @param results by problem; empty if it needed no trial
 */
record SampleTrial(MatchedFile file, Optional<Problem> numbered, Map<Problem, Report.Entry> results) {
    /** The problems whose samples it passes. */
    List<Problem> passed() {
        return results.entrySet().stream()
                .filter(each -> each.getValue().verdict() == Verdict.AC || earnsPoints(each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean earnsPoints(Report.Entry entry) {
        var score = entry.score();
        return score != null && score.signum() > 0;
    }

    boolean confirmsNumber() {
        return numbered.filter(passed()::contains).isPresent();
    }

    boolean passesOnlyOthers() {
        return numbered.isPresent() && !passed().isEmpty() && !confirmsNumber();
    }

    /** A result with no score. Unit tests that are in another language do not count once it passes some other problem. */
    Optional<Report.Entry> firstUnjudged() {
        return results.values().stream()
                .filter(each -> each.score() == null)
                .filter(each -> passed().isEmpty()
                        || !requireNonNull(each.reason()).code().equals("no-unit-tests"))
                .findFirst();
    }
}
