package dev.juez.generator;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What a spec allows of one name, for a statement to tell.
 *
 * @param indexed whether the name stands for each element of a list, or for a value in each of some like lines
 * @param words the words or characters to choose from; empty for a number
 */
public record SpecLimit(String name, Kind kind, boolean indexed, Bound low, Bound high, List<String> words) {
    /** What the bounds measure. */
    public enum Kind {
        NUMBER,
        /** One of some words, for which the bounds mean nothing. */
        WORD,
        STRING_LENGTH,
        /** The length of a list. */
        LIST_LENGTH,
        /** The rows of a block, which the input does not state. The name is that of the block's first value. */
        ROW_COUNT
    }

    /**
     * One end of a range.
     *
     * @param extreme the furthest that it can be
     * @param formula the bound in the spec's language, if it depends on other names
     */
    public record Bound(BigDecimal extreme, Optional<String> formula) {}
}
