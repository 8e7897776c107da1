package dev.juez.generator.random;

import dev.juez.files.Message;
import dev.juez.generator.data.IntegerRange;
import java.math.BigInteger;
import java.util.Locale;

/** The part of a column's range that its values are drawn from. */
public enum ValueSubrange {
    WHOLE,
    /** The two or three values nearest to zero. */
    TINY,
    /** About ten values near zero. */
    SMALL,
    /** About as many values as there are rows, so that some repeat. */
    UP_TO_SIZE,
    /** Up to a random number of digits. */
    MIDDLING,
    /** The few greatest values. */
    TOP,
    /** The few least values. */
    BOTTOM,
    NEGATIVE,
    POSITIVE;

    /** The word for this subrange in a case's name. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message description() {
        return Message.of("generator", "palette." + label());
    }

    /** Picks this part of a range. If the part would be empty, returns the whole range. */
    public IntegerRange within(IntegerRange whole, NumberContext context) {
        var few = BigInteger.valueOf(1 + context.random().logUniform(0, Math.max(2, context.size())));
        var part = switch (this) {
            case WHOLE -> whole;
            case TINY -> whole.nearZero(BigInteger.valueOf(1 + context.random().below(2)));
            case SMALL ->
                whole.nearZero(context.one()
                        .multiply(BigInteger.valueOf(3 + context.random().below(10))));
            case UP_TO_SIZE -> whole.nearZero(context.one().multiply(BigInteger.valueOf(Math.max(2, context.size()))));
            case MIDDLING ->
                whole.nearZero(context.random()
                        .logUniform(BigInteger.TEN, whole.width().max(BigInteger.TEN)));
            case TOP -> whole.intersect(new IntegerRange(whole.high().subtract(few), whole.high()));
            case BOTTOM ->
                whole.intersect(new IntegerRange(whole.low(), whole.low().add(few)));
            case NEGATIVE ->
                (context.random().chance(50) ? whole : SMALL.within(whole, context))
                        .intersect(new IntegerRange(whole.low(), BigInteger.ONE.negate()));
            case POSITIVE ->
                (context.random().chance(50) ? whole : SMALL.within(whole, context))
                        .intersect(new IntegerRange(BigInteger.ONE, whole.high()));
        };
        return part.isEmpty() ? whole : part;
    }
}
