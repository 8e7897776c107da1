package dev.juez.checker;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison or a checker made of one output.
 *
 * @param share the part of the case's points that it earns, if that is neither all nor, for a failure, none
 * @param reason null only if it is accepted
 */
public record Ruling(
        Verdict verdict,
        @Nullable BigDecimal share,
        @Nullable Reason reason,
        @Nullable Difference difference) {
    /** The output is right. */
    public static final Ruling ACCEPTED = new Ruling(Verdict.AC, null, null, null);

    /** It earns nothing, or with {@code JE}, nobody can tell. */
    public static Ruling of(Verdict verdict, Reason reason) {
        return new Ruling(verdict, null, reason, null);
    }

    /** It is not wrong, and earns this part of the points, with these words from whoever judged it. */
    public static Ruling worth(BigDecimal share, @Nullable String words) {
        int order = share.compareTo(BigDecimal.ONE);
        if (order >= 0) {
            return order == 0 ? ACCEPTED : new Ruling(Verdict.AC, share, null, null);
        }
        var percent = share.movePointRight(2).setScale(2, RoundingMode.DOWN).stripTrailingZeros();
        return new Ruling(
                Verdict.PA, share, Reason.of("partial", percent.toPlainString()).withDetail(words), null);
    }

    /** The same part of the points for an output that counts as failed all the same, as DMOJ allows. */
    public Ruling failed() {
        return new Ruling(
                Verdict.WA,
                share == null ? BigDecimal.ONE : share,
                reason == null ? Reason.of("rejected") : reason,
                difference);
    }
}
