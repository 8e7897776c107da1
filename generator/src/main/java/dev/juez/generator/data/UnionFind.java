package dev.juez.generator.data;

import java.util.stream.IntStream;

/** Disjoint sets of vertices numbered from 0, with path halving. */
public final class UnionFind {
    private final int[] leader;
    private int count;

    public UnionFind(int vertices) {
        leader = IntStream.range(0, vertices).toArray();
        count = vertices;
    }

    /** Merges the sets of two vertices, and returns whether they were different sets. */
    public boolean join(int a, int b) {
        if (areJoined(a, b)) {
            return false;
        }
        leader[find(a)] = find(b);
        count--;
        return true;
    }

    public boolean areJoined(int a, int b) {
        return find(a) == find(b);
    }

    public int count() {
        return count;
    }

    /** The representative of the vertex's set. */
    public int find(int vertex) {
        int at = vertex;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }
}
