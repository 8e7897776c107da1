package dev.juez.problem.stress;

import dev.juez.checker.Program;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that a program fails an input every time. */
public final class RepeatabilityCheck {
    private static final int RUNS = 3;

    /** A run that is too slow by less than this could pass on a better day. */
    public static final double CLEARLY_SLOW = 1.3;

    private RepeatabilityCheck() {}

    /**
     * Reruns the program, and returns a result that differs from the first. After a TLE it runs once, with more time.
     */
    public static Optional<Report.CaseResult> findDifferingRun(
            StressTester tester, Program program, AnsweredInput answered, Report.CaseResult first) {
        boolean slow = first.verdict() == Verdict.TLE;
        return Stream.generate(() -> tester.judge(program, answered, slow ? CLEARLY_SLOW : 1))
                .limit(slow ? 1 : RUNS)
                .filter(again -> again.verdict() != first.verdict()
                        || (first.verdict() == Verdict.WA && !Objects.equals(again.output(), first.output())))
                .min(Comparator.comparing(again -> again.verdict() == first.verdict()));
    }
}
