package dev.juez.checker;

import java.util.List;

/**
 * Programs of different students that look alike. It is evidence to read, and changes no grade. A program is named by
 * its index in {@link Report#submissions}.
 *
 * @param pairs the most alike first
 * @param tooShort the programs of which too little is left, once what is common is discounted, to tell anything
 */
public record Similarity(int compared, List<Pair> pairs, List<Integer> tooShort) {
    public Similarity {
        pairs = List.copyOf(pairs);
        tooShort = List.copyOf(tooShort);
    }

    /**
     * Two programs for one problem.
     *
     * @param share from 0 to 1: how much of what is their own they have in common
     * @param tokens how many they have in common
     */
    public record Pair(int first, int second, double share, int tokens, List<Run> runs) {}

    /** The same run of tokens in both. */
    public record Run(Lines first, Lines second) {}

    /** Lines of one of an entry's source files, counted from 1, with both ends. */
    public record Lines(String source, int from, int to) {}
}
