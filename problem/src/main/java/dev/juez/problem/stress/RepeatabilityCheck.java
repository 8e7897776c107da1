package dev.juez.problem.stress;


import dev.juez.checker.Program;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a failure can be trusted to come again. */
public final class RepeatabilityCheck {
    private static final int RUNS = 3;

    /** A run that is too slow by less than this could pass on a better day. */
    public static final double CLEARLY_SLOW = 1.3;

    private RepeatabilityCheck() {}

    /** A further run that goes otherwise than the first, if one does. A slow program is given more time, and one run. */
    public static Optional<Report.CaseResult> findDifferingRun(StressTester tester, Program program, AnsweredInput answered, Report.CaseResult first) {
        boolean slow = first.verdict() == Verdict.TLE;
        return Stream.generate(() -> tester.judge(program, answered, slow ? CLEARLY_SLOW : 1))
                .limit(slow ? 1 : RUNS)
                .filter(again -> again.verdict() != first.verdict()
                        || (first.verdict() == Verdict.WA && !Objects.equals(again.output(), first.output())))
                .min(Comparator.comparing(again -> again.verdict() == first.verdict()));
    }
}
