package dev.juez.generator.shape;

import dev.juez.generator.data.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Shapes for edge lists. Vertex 0 and the highest vertex usually stay first and last, as a source and a sink. */
public final class GraphShapes {
    public static final ColumnShape RANDOM = new ColumnShape("random-graph", 3, s -> {
        var edges = new EdgeListBuilder(s);
        edges.finish(() -> edges.addWithin(0, edges.vertices()));
    });

    public static final ColumnShape HUB = new ColumnShape("hub", 3, GraphShapes::hub);

    public static final List<ColumnShape> ALL = List.of(
            RANDOM,
            new ColumnShape("long-path", 3, s -> ring(s, false)),
            new ColumnShape("long-cycle", 3, s -> ring(s, true)),
            new ColumnShape("path-with-shortcuts", 3, s -> {
                var edges = path(new EdgeListBuilder(s), s.length - s.length / 3);
                edges.finish(() -> edges.addWithin(0, edges.vertices()));
            }),
            new ColumnShape("dense-graph", 2, GraphShapes::dense),
            new ColumnShape("disconnected", 3, GraphShapes::disconnected),
            new ColumnShape("bipartite", 2, GraphShapes::bipartite),
            new ColumnShape("grid-graph", 2, GraphShapes::grid),
            new ColumnShape("layers", 2, GraphShapes::layers),
            HUB,
            new ColumnShape("loops-and-repeats", 3, GraphShapes::repeats));

    /**
     * A shape for edge weights, which makes shortest paths long: the more vertices an edge skips, the more each costs.
     */
    public static final ColumnShape DETOURS = new ColumnShape("costly-shortcuts", 3, s -> {
        long dearest = Arrays.stream(s.source).max().orElse(1);
        long least = s.clamp(Math.max(1, s.low));
        boolean fits = dearest <= s.high - least;
        s.fill(i -> i >= s.source.length
                ? s.randomValue()
                : fits ? least + s.source[i] - 1 : LongArrays.scale(s.source[i], dearest, least, s.high));
    });

    private GraphShapes() {}

    /** Adds a path of at most {@code most} edges from the first vertex to the last. */
    private static EdgeListBuilder path(EdgeListBuilder edges, int most) {
        int steps = Math.min(most, edges.vertices() - 1);
        for (int v = 0; v < steps; v++) {
            edges.add(v, v == steps - 1 ? edges.vertices() - 1 : v + 1);
        }
        return edges;
    }

    private static void ring(ShapeBuffer s, boolean closed) {
        var edges = path(new EdgeListBuilder(s), closed ? s.length - 1 : s.length);
        if (closed) {
            edges.add(edges.vertices() - 1, 0);
        }
        edges.finish(edges::addNearby);
    }

    /** A clique on as many vertices as the number of edges allows. */
    private static void dense(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int size = Math.min(edges.vertices(), (int) Math.sqrt(2.0 * s.length) + 1);
        IntUnaryOperator vertex = v -> v == size - 1 ? edges.vertices() - 1 : v;
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                edges.add(vertex.applyAsInt(a), vertex.applyAsInt(b));
            }
        }
        edges.finish(() -> edges.addWithin(0, edges.vertices()));
    }

    private static void disconnected(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int n = edges.vertices();
        int size = Math.max(
                1,
                s.random.chance(55)
                        ? (n + 1) / 2
                        : s.random.chance(40) ? n - 1 : 2 + (int) s.random.logUniform(0, n / 4));
        // Connects each part internally, as far as the edges last, so that the parts are not just isolated vertices.
        for (int v = 1; v < n; v++) {
            if (v % size > 0) {
                edges.add(v - 1 - s.random.below(v % size), v);
            }
        }
        edges.finish(() -> {
            int from = s.random.below(n) / size * size;
            edges.addWithin(from, Math.min(n, from + size));
        });
    }

    private static void bipartite(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int n = edges.vertices();
        int left = Math.max(1, n / 2);
        edges.finish(() -> edges.add(s.random.below(left), n - 1 - s.random.below(Math.max(1, n - left))));
    }

    private static void grid(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int n = Math.min(edges.vertices(), s.length / 2 + 2);
        int width = Math.max(2, s.random.chance(50) ? (int) Math.sqrt(n) : Math.min(n / 2, 10));
        IntUnaryOperator vertex = v -> v == n - 1 ? edges.vertices() - 1 : v;
        for (int v = 1; v < n; v++) {
            if (v % width > 0) {
                edges.add(v - 1, vertex.applyAsInt(v));
            }
            if (v >= width) {
                edges.add(v - width, vertex.applyAsInt(v));
            }
        }
        edges.finish(edges::addNearby);
    }

    /** Pairs of vertices, each joined to both of the next pair, so that the number of paths doubles at each. */
    private static void layers(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int n = Math.min(edges.vertices(), s.length / 2 + 2);
        for (int v = 1; v < n; v++) {
            int layer = (v + 1) / 2;
            for (int before = Math.max(0, 2 * layer - 3); before <= 2 * layer - 2; before++) {
                edges.add(before, v == n - 1 ? edges.vertices() - 1 : v);
            }
        }
        edges.finish(edges::addNearby);
    }

    /**
     * Against slow shortest-path code: each step of a long path improves the distance to a vertex with many edges out.
     */
    private static void hub(ShapeBuffer s) {
        var edges = new EdgeListBuilder(s);
        int hub = Math.min(edges.vertices() / 2, s.length / 3);
        for (int v = 0; v < hub; v++) {
            if (v + 1 < hub) {
                edges.add(v, v + 1);
            }
            edges.add(v, hub, 2L * (hub - v));
        }
        for (int v = edges.vertices() - 1; v > hub; v--) {
            edges.add(hub, v, 1);
        }
        edges.keepOrientation();
        edges.finish(() -> edges.add(hub, hub + s.random.below(edges.vertices() - hub), 1));
    }

    private static void repeats(ShapeBuffer s) {
        var edges = path(new EdgeListBuilder(s), s.length / 2);
        edges.finish(() -> {
            int v = s.random.below(edges.vertices());
            if (s.random.chance(25)) {
                edges.add(v, v);
            } else {
                edges.addRepeated();
            }
        });
    }
}
