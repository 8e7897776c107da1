package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.UnionFind;
import java.util.Arrays;
import java.util.stream.LongStream;

/** A graph prepared for many reachability queries. */
final class AdjacencyLists {
    private final boolean directed;
    private final int[] head;
    // Edge e is arc 2e, and its reverse is arc 2e + 1.
    private final int[] next;
    private final int[] ends;
    private final UnionFind components;
    // For each vertex, the number of the last search that reached it.
    private final int[] seen;
    private int searches;
    private int[] lastOrder = {-1};

    AdjacencyLists(long[] from, long[] to, boolean directed) {
        this.directed = directed;
        int vertices = 1
                + (int) LongStream.concat(Arrays.stream(from), Arrays.stream(to))
                        .max()
                        .orElse(0);
        head = new int[vertices];
        seen = new int[vertices];
        next = new int[2 * from.length];
        ends = new int[2 * from.length];
        components = new UnionFind(vertices);
        Arrays.fill(head, -1);
        for (int arc = 0; arc < next.length; arc += directed ? 2 : 1) {
            int start = (int) (arc % 2 == 0 ? from : to)[arc / 2];
            ends[arc] = (int) (arc % 2 == 0 ? to : from)[arc / 2];
            next[arc] = head[start];
            head[start] = arc;
            components.join(start, ends[arc]);
        }
    }

    boolean reaches(int source, int target, InputValues values) {
        if (source == target || Math.max(source, target) >= head.length) {
            return source == target;
        }
        if (!components.areJoined(source, target)) {
            return false;
        }
        if (directed) {
            search(source, values);
        }
        return !directed || seen[target] == searches;
    }

    /** The vertices that a breadth-first search from the source visits, in order. */
    int[] search(int source, InputValues values) {
        if (source >= head.length) {
            return new int[] {source};
        }
        if (lastOrder[0] != source) {
            var queue = new int[] {source};
            int queued = 1;
            seen[source] = ++searches;
            for (int i = 0; i < queued; i++) {
                for (int arc = head[queue[i]]; arc >= 0; arc = next[arc]) {
                    if (seen[ends[arc]] != searches) {
                        seen[ends[arc]] = searches;
                        queue = queued < queue.length ? queue : Arrays.copyOf(queue, 2 * queued);
                        queue[queued++] = ends[arc];
                    }
                }
            }
            values.addEffort(queued);
            lastOrder = Arrays.copyOf(queue, queued);
        }
        return lastOrder;
    }
}
