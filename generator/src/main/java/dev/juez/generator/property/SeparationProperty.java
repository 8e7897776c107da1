package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Point;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * True if no two discs overlap. Points that are at least D apart are discs of diameter D that may touch.
 *
 * @param size each disc's radius if {@code isRadius}, and otherwise its diameter
 * @param strict whether the discs may not touch either
 */
public record SeparationProperty(
        RowTraversal traversal, Variable x, Variable y, Term size, boolean isRadius, boolean strict)
        implements PointSetProperty {
    /** The numbers of the sweep are doubled, so coordinates and sizes may not pass this many units. */
    public static final long MAX_UNITS = 1L << 60;

    private record Disc(int row, Point centre, long diameter) {}

    /** A disc's leftmost or rightmost point. Of those at the same x, the lower rank goes first. */
    private record Event(long doubledX, int rank, boolean opens, Disc disc) {}

    /** A value of {@link #size} as a diameter, in units. */
    public long diameter(BigDecimal value) {
        return Math.max(0, value.movePointRight(x.decimals()).longValue()) * (isRadius ? 2 : 1);
    }

    /** Sweeps a vertical line. The discs that it crosses are in the order of their centres, so neighbours suffice. */
    @Override
    public boolean test(InputValues values) {
        var events = new ArrayList<Event>();
        traversal.forEach(values, row -> {
            var disc = new Disc(row, new Point(values.get(x), values.get(y)), diameter(size.evaluate(values)));
            boolean isPoint = disc.diameter == 0 && !strict;
            events.add(new Event(2 * disc.centre.x() - disc.diameter, isPoint ? 1 : 2, true, disc));
            events.add(new Event(2 * disc.centre.x() + disc.diameter, isPoint ? 1 : strict ? 3 : 0, false, disc));
        });
        events.sort(Comparator.comparingLong(Event::doubledX).thenComparingInt(Event::rank));
        var crossed = new TreeSet<>(
                Comparator.<Disc>comparingLong(disc -> disc.centre.y()).thenComparingInt(Disc::row));
        for (var event : events) {
            var below = crossed.lower(event.disc);
            var above = crossed.higher(event.disc);
            if (event.opens ? overlap(below, event.disc) || overlap(event.disc, above) : overlap(below, above)) {
                return false;
            }
            if (event.opens) {
                crossed.add(event.disc);
            } else {
                crossed.remove(event.disc);
            }
        }
        return true;
    }

    private boolean overlap(@Nullable Disc one, @Nullable Disc other) {
        if (one == null || other == null) {
            return false;
        }
        long dx = 2 * Math.abs(one.centre.x() - other.centre.x());
        long dy = 2 * Math.abs(one.centre.y() - other.centre.y());
        long reach = one.diameter + other.diameter;
        return Math.max(dx, dy) <= reach && square(dx).add(square(dy)).compareTo(square(reach)) < (strict ? 1 : 0);
    }

    private static BigInteger square(long number) {
        return BigInteger.valueOf(number).pow(2);
    }

    /**
     * Rules out what does not fit on a square lattice. A few more discs might fit, but the builder cannot place them.
     */
    @Override
    public RangeTruth truth(VariableRanges ranges) {
        long step = diameter(size.range(ranges).low()) + (strict ? 1 : 0);
        if (step == 0) {
            return RangeTruth.MAYBE;
        }
        long across = PointSetProperty.span(x, ranges) / step + 1;
        long down = PointSetProperty.span(y, ranges) / step + 1;
        return RangeTruth.possibleIf(ranges.rows(traversal).low().doubleValue() <= (double) across * (double) down);
    }

    @Override
    public List<Term> parts() {
        return List.of(new VariableReference(x), new VariableReference(y), size);
    }
}
