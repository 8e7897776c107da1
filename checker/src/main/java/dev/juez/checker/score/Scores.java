package dev.juez.checker.score;

import dev.juez.checker.Reason;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.GroupResult;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a submission earned, in total and by group. Sums are taken before rounding to hundredths.
 *
 * @param score null if the judge failed anywhere, or a case is undecided
 */
public record Scores(@Nullable BigDecimal score, BigDecimal maxScore, List<GroupResult> groups) {
    private static final int DECIMALS = 2;
    private static final int MOST_DECIMALS = 6;

    /** Fewer digits than a share has, so that a third of 30 is 10. */
    private static final MathContext EXACT_ENOUGH = new MathContext(30);

    /** The scores for these results, one for each case of the set and in its order. */
    public static Scores of(TestSet testSet, List<CaseResult> cases) {
        var required = GroupRequirements.of(testSet.groups());
        var results = new ArrayList<GroupResult>();
        var passed = new BitSet();
        var total = BigDecimal.ZERO;
        int start = 0;
        for (var group : testSet.groups()) {
            var own = cases.subList(start, start + group.cases().size());
            start += own.size();
            var verdict = verdict(own);
            var unmet = required.get(results.size()).stream()
                    .filter(other -> !passed.get(other))
                    .mapToObj(results::get)
                    .toList();
            // Where the least share counts, a part of the points is a pass, as on DMOJ.
            passed.set(
                    results.size(),
                    verdict == Verdict.AC
                            || (group.aggregation() == TestSet.Aggregation.MIN
                                    && own.stream().allMatch(Scores::isAccepted)));
            var earned = unmet.isEmpty() ? earned(group, own) : BigDecimal.ZERO;
            total = total.add(earned);
            boolean unknown = hasNoScore(verdict) || unmet.stream().anyMatch(other -> hasNoScore(other.verdict()));
            results.add(new GroupResult(
                    group.name(),
                    verdict,
                    unknown ? null : rounded(earned, group.maxScore()),
                    plain(group.maxScore()),
                    unmet.isEmpty() ? null : Reason.of("requires", unmet.get(0).name())));
        }
        var most = testSet.maxScore();
        boolean unknown = results.stream().anyMatch(group -> group.score() == null);
        return new Scores(unknown ? null : rounded(total, most), plain(most), List.copyOf(results));
    }

    /** The scores of what never ran: 0 for a compilation error, and none at all for any other verdict. */
    public static Scores withoutRunning(TestSet testSet, Verdict verdict) {
        var score = verdict == Verdict.CE ? BigDecimal.ZERO : null;
        var groups = testSet.groups().stream()
                .map(group -> new GroupResult(group.name(), verdict, score, plain(group.maxScore()), null))
                .toList();
        return new Scores(score, plain(testSet.maxScore()), groups);
    }

    private static boolean hasNoScore(Verdict verdict) {
        return verdict == Verdict.JE || verdict == Verdict.UNDECIDED;
    }

    private static Verdict verdict(List<CaseResult> cases) {
        boolean skipped = cases.stream().anyMatch(each -> each.verdict() == Verdict.SKIPPED);
        return CaseResult.firstFailure(cases).map(CaseResult::verdict).orElse(skipped ? Verdict.SKIPPED : Verdict.AC);
    }

    private static BigDecimal earned(TestSet.Group group, List<CaseResult> cases) {
        // A case may fail and yet earn something, but then its judge skips the rest of the group.
        if (!group.aggregation().countsEveryCase()
                && !cases.stream().limit(Math.max(0, cases.size() - 1)).allMatch(Scores::isAccepted)) {
            return BigDecimal.ZERO;
        }
        var shares = cases.stream().map(CaseResult::earned).toList();
        if (shares.stream().allMatch(share -> share.compareTo(BigDecimal.ONE) == 0)) {
            return group.maxScore();
        }
        var least = Collections.min(shares);
        var share = switch (group.aggregation()) {
            case ALL_OR_NOTHING -> least.setScale(0, RoundingMode.DOWN);
            case SUM -> mean(group, shares);
            case SUM_IF_NONE_FAILS ->
                cases.stream().allMatch(Scores::isAccepted) ? mean(group, shares) : BigDecimal.ZERO;
            case MIN -> least;
            case DEDUCTION -> shareLeft(group, shares);
            case PRODUCT -> shares.stream().reduce(BigDecimal.ONE, (a, b) -> a.multiply(b, MathContext.DECIMAL128));
        };
        return group.maxScore().multiply(share.min(BigDecimal.ONE)).round(EXACT_ENOUGH);
    }

    private static boolean isAccepted(CaseResult result) {
        return result.verdict() == Verdict.AC || result.verdict() == Verdict.PA;
    }

    private static BigDecimal shareLeft(TestSet.Group group, List<BigDecimal> shares) {
        var left = group.maxScore();
        for (int i = 0; i < shares.size(); i++) {
            left = left.subtract(group.cases().get(i).weight().multiply(BigDecimal.ONE.subtract(shares.get(i))));
        }
        return left.signum() <= 0 ? BigDecimal.ZERO : left.divide(group.maxScore(), MathContext.DECIMAL128);
    }

    private static BigDecimal mean(TestSet.Group group, List<BigDecimal> shares) {
        var whole = BigDecimal.ZERO;
        var earned = BigDecimal.ZERO;
        for (int i = 0; i < shares.size(); i++) {
            var weight = group.cases().get(i).weight();
            whole = whole.add(weight);
            earned = earned.add(weight.multiply(shares.get(i)));
        }
        return whole.signum() == 0 ? whole : earned.divide(whole, MathContext.DECIMAL128);
    }

    /** Full marks are never rounded away, and never reached by rounding. */
    private static BigDecimal rounded(BigDecimal earned, BigDecimal most) {
        if (earned.compareTo(most) == 0) {
            return plain(most);
        }
        var nearest = earned.setScale(DECIMALS, RoundingMode.HALF_UP);
        return plain(nearest.compareTo(most) < 0 ? nearest : earned.setScale(DECIMALS, RoundingMode.DOWN));
    }

    private static BigDecimal plain(BigDecimal number) {
        var exact = number.stripTrailingZeros();
        // A third of the points has no last digit.
        var stripped = exact.scale() > MOST_DECIMALS
                ? exact.setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros()
                : exact;
        return stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
    }
}
