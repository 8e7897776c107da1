package dev.juez.generator;

import java.util.List;

/**
 * What test set to make.
 *
 * @param count the most automatic cases
 * @param maxBytes the most that the automatic cases' inputs and answers may weigh together
 * @param antiHash whether to add inputs that make the standard hash tables slow
 */
public record Plan(long seed, int count, long maxBytes, List<Subtask> subtasks, List<Extra> extras, boolean antiHash) {
    /** The most automatic cases, unless the author says. */
    public static final int DEFAULT_COUNT = 100;

    /** The most that they weigh together, unless she says. */
    public static final long DEFAULT_MAX_BYTES = 128L << 20;

    public Plan {
        subtasks = List.copyOf(subtasks);
        extras = List.copyOf(extras);
    }

    /** The default set for a seed, with no subtasks. */
    public static Plan of(long seed) {
        return new Plan(seed, DEFAULT_COUNT, DEFAULT_MAX_BYTES, List.of(), List.of(), false);
    }

    /** The inputs that meet a condition; each subtask gets its own extremes. */
    public record Subtask(String name, Condition where) {}

    /** So many cases that meet a condition, beyond the automatic ones. */
    public record Extra(String name, Condition where, int count) {}
}
