package dev.juez.checker;

import java.util.List;

/**
 * Programs of different students that look alike. It is evidence for the teacher, and changes no grade. A program is
 * identified by its index in {@link Report#submissions}.
 *
 * @param pairs the most alike first
 * @param tooShort the programs that are too short to compare, once the code that most students share is left out
 */
public record Similarity(int compared, List<Pair> pairs, List<Integer> tooShort) {
    public Similarity {
        pairs = List.copyOf(pairs);
        tooShort = List.copyOf(tooShort);
    }

    /**
     * Two similar programs for one problem.
     *
     * @param share from 0 to 1: how much of their code matches, leaving out the code that most students share
     * @param tokens how many tokens match
     */
    public record Pair(int first, int second, double share, int tokens, List<Run> runs) {}

    /** A sequence of tokens that both programs contain. */
    public record Run(Lines first, Lines second) {}

    /** A range of lines in one of an entry's source files, counted from 1 and inclusive. */
    public record Lines(String source, int from, int to) {}
}
