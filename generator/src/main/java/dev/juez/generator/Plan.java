package dev.juez.generator;

import java.util.List;

/**
 * The settings for generating a test set.
 *
 * @param count the maximum number of automatic cases of any size
 * @param smallCount how many small cases to add to those, besides all the inputs of any subtask that has few; 0 for neither
 * @param maxBytes the maximum total size of the automatic cases' inputs and answers
 * @param antiHash whether to add inputs that make the standard hash tables slow
 */
public record Plan(
        long seed,
        int count,
        int smallCount,
        long maxBytes,
        List<Subtask> subtasks,
        List<Extra> extras,
        boolean antiHash) {
    /** The default for {@link #count()}. */
    public static final int DEFAULT_COUNT = 100;

    /** The default for {@link #smallCount()}. */
    public static final int DEFAULT_SMALL_COUNT = 200;

    /** The default for {@link #maxBytes()}. */
    public static final long DEFAULT_MAX_BYTES = 128L << 20;

    public Plan {
        subtasks = List.copyOf(subtasks);
        extras = List.copyOf(extras);
    }

    /** The default plan for a seed, with no subtasks. */
    public static Plan of(long seed) {
        return new Plan(seed, DEFAULT_COUNT, DEFAULT_SMALL_COUNT, DEFAULT_MAX_BYTES, List.of(), List.of(), false);
    }

    /** A subtask: the inputs that meet a condition. Each subtask gets its own edge cases and largest inputs. */
    public record Subtask(String name, Condition where) {}

    /** A request for {@code count} cases that meet a condition, in addition to the automatic cases. */
    public record Extra(String name, Condition where, int count) {}
}
