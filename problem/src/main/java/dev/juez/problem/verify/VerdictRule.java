package dev.juez.problem.verify;

import static dev.juez.checker.Verdict.AC;
import static dev.juez.checker.Verdict.RTE;
import static dev.juez.checker.Verdict.TLE;
import static dev.juez.checker.Verdict.WA;

import dev.juez.checker.Verdict;
import dev.juez.formats.icpc.SubmissionGlob;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The verdicts and score that an example submission must get on some cases, in the ICPC format's four verdicts.
 *
 * @param origin the folder or the line that asks for it
 * @param scope the groups or cases that it is about, unless it is about all
 * @param permitted every case must get one of these
 * @param required some case must get one of these
 * @param timed false if it must have no say in the time limit
 */
record VerdictRule(
        String origin,
        Optional<SubmissionGlob> scope,
        Set<Verdict> permitted,
        Set<Verdict> required,
        Optional<Range> score,
        boolean timed) {
    static final Set<Verdict> ANY = Set.of(AC, WA, TLE, RTE);

    /** The scores from one to another, both included. */
    record Range(BigDecimal least, BigDecimal most) {
        /** Scores are rounded to hundredths, so the ends are too. */
        boolean holds(BigDecimal score) {
            return rounded(least).compareTo(score) <= 0 && score.compareTo(rounded(most)) <= 0;
        }

        private static BigDecimal rounded(BigDecimal end) {
            return end.setScale(2, RoundingMode.HALF_UP);
        }

        @Override
        public String toString() {
            return least.toPlainString() + (least.compareTo(most) == 0 ? "" : ".." + most.toPlainString());
        }
    }

    /** What the format asks of the programs in a folder, if it knows the folder. */
    static Map<String, VerdictRule> byFolder(boolean legacy) {
        return Stream.of(
                        ofFolder("accepted", Set.of(AC), ANY),
                        ofFolder("rejected", ANY, Set.of(WA, TLE, RTE)),
                        ofFolder("partially_accepted", ANY, Set.of(Verdict.PA, WA, TLE, RTE)),
                        ofFolder("wrong_answer", Set.of(AC, WA), Set.of(WA)),
                        ofFolder("time_limit_exceeded", legacy ? Set.of(AC, WA, TLE) : Set.of(AC, TLE), Set.of(TLE)),
                        ofFolder("run_time_error", legacy ? ANY : Set.of(AC, RTE), Set.of(RTE)),
                        ofFolder("brute_force", Set.of(AC, TLE, RTE), Set.of(TLE, RTE)))
                .collect(Collectors.toMap(VerdictRule::origin, rule -> rule, (one, other) -> one, TreeMap::new));
    }

    static VerdictRule ofFolder(String name, Set<Verdict> permitted, Set<Verdict> required) {
        return new VerdictRule(name, Optional.empty(), permitted, required, Optional.empty(), true);
    }

    /**
     * Whether a verdict is one of these. The ICPC format has no PA, MLE or OLE: its judges take PA as AC and MLE as
     * RTE, and differ on OLE.
     */
    static boolean isAmong(Verdict verdict, Set<Verdict> verdicts) {
        return switch (verdict) {
            case PA -> verdicts.contains(AC) || verdicts.contains(verdict);
            case MLE -> verdicts.contains(RTE);
            case OLE -> !Collections.disjoint(verdicts, Set.of(verdict, RTE, WA, TLE));
            default -> verdicts.contains(verdict);
        };
    }

    boolean covers(String caseName) {
        return scope.map(glob -> glob.covers(caseName)).orElse(true);
    }

    /** Whether the limit must leave the program time to finish these cases. */
    boolean boundsFromBelow() {
        return timed && !permitted.contains(TLE);
    }

    /** Whether the program must exceed the time limit on one of these cases. */
    boolean boundsFromAbove() {
        return timed && required.equals(Set.of(TLE));
    }
}
