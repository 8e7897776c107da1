package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.random.NumberStrategy;
import java.util.Locale;

/** A class of input sizes, from tiny to the spec's maximum, with the share of a test set that the class gets. */
public enum InputScale {
    TINY(14, 8, 0, 4),
    SMALL(25, 24, 4, 9),
    MEDIUM(13, 12, 10, 60),
    LARGE(7, 22, 100, 3000),
    MAX(41, 34, 0, 0);

    private final int share;
    private final int shareOfNumbers;
    private final int least;
    private final int most;

    InputScale(int share, int shareOfNumbers, int least, int most) {
        this.share = share;
        this.shareOfNumbers = shareOfNumbers;
        this.least = least;
        this.most = most;
    }

    /**
     * The percentage of a set's cases. For an input with no lists, the scale is the magnitude of its numbers, and
     * overflow cases count as large.
     */
    public int share(VariableRoles roles) {
        return roles.hasOnlyNumbers() ? shareOfNumbers : share;
    }

    /** The word for this scale in a case's name. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message description() {
        return Message.of("generator", "scale." + label());
    }

    /** The strategy for a size variable. {@code roomy} allows a larger value, as a graph's edge count needs. */
    NumberStrategy sizeStrategy(boolean roomy) {
        return this == MAX ? NumberStrategy.GREATEST : NumberStrategy.between(least, roomy ? most * 5L / 2 : most);
    }
}
