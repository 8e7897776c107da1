package dev.juez.generator.property;

import dev.juez.generator.data.UnionFind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A graph as a list of edges, with the searches that graph properties need. */
final class EdgeListGraph {
    private final int vertices;
    // The two ends of edge e are at 2e and 2e + 1.
    private final int[] ends;

    /** Vertices are numbered from 0. When they far outnumber the edges, only those with an edge are kept. */
    EdgeListGraph(long vertices, long[] ends) {
        if (vertices <= 2L * ends.length + 2) {
            this.vertices = (int) vertices;
            this.ends = Arrays.stream(ends).mapToInt(end -> (int) end).toArray();
        } else {
            var used = Arrays.stream(ends).sorted().toArray();
            this.vertices = used.length;
            this.ends = Arrays.stream(ends)
                    .mapToInt(end -> Arrays.binarySearch(used, end))
                    .toArray();
        }
    }

    int edges() {
        return ends.length / 2;
    }

    /** The first edge that closes an undirected cycle; a forest has none. */
    OptionalInt cycleEdge() {
        var components = new UnionFind(vertices);
        return firstEdge(edge -> !components.join(ends[2 * edge], ends[2 * edge + 1]));
    }

    /** The first edge that closes a cycle of odd length; a bipartite graph has none. */
    OptionalInt oddCycleEdge() {
        var sides = new UnionFind(2 * vertices);
        return firstEdge(edge -> {
            int a = 2 * ends[2 * edge];
            int b = 2 * ends[2 * edge + 1];
            sides.join(a, b + 1);
            sides.join(a + 1, b);
            return sides.areJoined(a, b);
        });
    }

    /** The first edge into a vertex that already has an incoming edge. */
    OptionalInt secondIncomingEdge() {
        var entered = new int[vertices];
        return firstEdge(edge -> entered[ends[2 * edge + 1]]++ > 0);
    }

    OptionalInt selfLoop() {
        return firstEdge(edge -> ends[2 * edge] == ends[2 * edge + 1]);
    }

    private OptionalInt firstEdge(IntPredicate test) {
        return IntStream.range(0, edges()).filter(test).findFirst();
    }

    /** A vertex that is not joined to vertex 0. */
    OptionalInt disconnectedVertex() {
        var components = new UnionFind(vertices);
        for (int i = 0; i < ends.length; i += 2) {
            components.join(ends[i], ends[i + 1]);
        }
        return IntStream.range(1, vertices)
                .filter(vertex -> !components.areJoined(0, vertex))
                .findFirst();
    }

    /** A vertex with no directed path from vertex 0 or, {@code backwards}, to it. */
    OptionalInt unreached(boolean backwards) {
        var waiting = IntStream.range(0, vertices).map(Integer::signum).toArray();
        search(backwards ? 1 : 0, waiting);
        return firstWaiting(waiting);
    }

    /** The indices of two edges with the same endpoints, or an empty array. */
    int[] repeatedEdges(boolean directed) {
        var pairs = IntStream.range(0, edges())
                .mapToLong(edge -> pair(edge, directed))
                .toArray();
        Arrays.sort(pairs);
        return IntStream.range(1, pairs.length)
                .filter(i -> pairs[i] == pairs[i - 1])
                .mapToObj(i -> IntStream.range(0, edges())
                        .filter(edge -> pair(edge, directed) == pairs[i])
                        .limit(2)
                        .toArray())
                .findFirst()
                .orElse(new int[0]);
    }

    private long pair(int edge, boolean directed) {
        long a = ends[2 * edge];
        long b = ends[2 * edge + 1];
        return directed || a < b ? a << 32 | b : b << 32 | a;
    }

    /** The edges of one directed cycle, in order; none if the graph is acyclic. */
    List<Integer> directedCycle() {
        var waiting = edgesInto();
        search(0, waiting);
        int vertex = firstWaiting(waiting).orElse(-1);
        if (vertex < 0) {
            return List.of();
        }
        // Each unvisited vertex has an edge from another unvisited one, so walking those edges backwards enters a
        // cycle.
        var into = new int[vertices];
        for (int edge = 0; edge < edges(); edge++) {
            if (waiting[ends[2 * edge]] > 0) {
                into[ends[2 * edge + 1]] = edge;
            }
        }
        for (int i = 0; i < vertices; i++) {
            vertex = ends[2 * into[vertex]];
        }
        var cycle = new ArrayList<Integer>();
        for (int at = vertex; cycle.isEmpty() || at != vertex; at = ends[2 * into[at]]) {
            cycle.add(into[at]);
        }
        Collections.reverse(cycle);
        Collections.rotate(cycle, -cycle.indexOf(Collections.min(cycle)));
        return cycle;
    }

    private OptionalInt firstWaiting(int[] waiting) {
        return IntStream.range(0, vertices)
                .filter(vertex -> waiting[vertex] > 0)
                .findFirst();
    }

    private int[] edgesInto() {
        var counts = new int[vertices];
        for (int i = 1; i < ends.length; i += 2) {
            counts[ends[i]]++;
        }
        return counts;
    }

    /**
     * Kahn's algorithm: visits a vertex when its {@code waiting} count reaches 0. Side 1 follows the edges backwards.
     */
    private void search(int side, int[] waiting) {
        var sources = IntStream.range(0, vertices)
                .filter(vertex -> waiting[vertex] == 0)
                .toArray();
        var head = new int[vertices];
        var next = new int[edges()];
        Arrays.fill(head, -1);
        for (int edge = 0; edge < next.length; edge++) {
            next[edge] = head[ends[2 * edge + side]];
            head[ends[2 * edge + side]] = edge;
        }
        var queue = Arrays.copyOf(sources, vertices);
        int queued = sources.length;
        for (int i = 0; i < queued; i++) {
            for (int edge = head[queue[i]]; edge >= 0; edge = next[edge]) {
                int other = ends[2 * edge + 1 - side];
                if (--waiting[other] == 0) {
                    queue[queued++] = other;
                }
            }
        }
    }
}
