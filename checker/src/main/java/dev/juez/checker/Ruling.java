package dev.juez.checker;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one output by a comparison or a checker.
 *
 * @param share the share of the case's points that the output earns; null means all for {@code AC}, and none otherwise
 * @param reason null only if the output is accepted
 */
public record Ruling(
        Verdict verdict,
        @Nullable BigDecimal share,
        @Nullable Reason reason,
        @Nullable Difference difference) {
    /** The output is right. */
    public static final Ruling ACCEPTED = new Ruling(Verdict.AC, null, null, null);

    /** An output that earns nothing, or that could not be judged if the verdict is {@code JE}. */
    public static Ruling of(Verdict verdict, Reason reason) {
        return new Ruling(verdict, null, reason, null);
    }

    /** An output that earns this share of the points, with the checker's message if there is one. */
    public static Ruling worth(BigDecimal share, @Nullable String words) {
        int order = share.compareTo(BigDecimal.ONE);
        if (order >= 0) {
            return order == 0 ? ACCEPTED : new Ruling(Verdict.AC, share, null, null);
        }
        var percent = share.movePointRight(2).setScale(2, RoundingMode.DOWN).stripTrailingZeros();
        return new Ruling(
                Verdict.PA, share, Reason.of("partial", percent.toPlainString()).withDetail(words), null);
    }

    /** A copy that keeps its share of the points but counts as a wrong answer, as DMOJ allows. */
    public Ruling failed() {
        return new Ruling(
                Verdict.WA,
                share == null ? BigDecimal.ONE : share,
                reason == null ? Reason.of("rejected") : reason,
                difference);
    }
}
