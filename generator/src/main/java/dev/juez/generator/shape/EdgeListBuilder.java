package dev.juez.generator.shape;

import dev.juez.generator.data.LongSet;
import dev.juez.generator.data.UnionFind;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.shape.EdgeConstraints.Trait;
import java.util.function.IntToLongFunction;

/**
 * Builds an edge list for a graph shape. It accepts the offered edges that the constraints allow, adds others until the
 * list is full, and then shuffles the vertex numbers and the edges.
 */
final class EdgeListBuilder {
    private static final int MAX_REFUSALS = 40;

    private final ShapeBuffer buffer;
    private final EdgeConstraints constraints;
    private final SeededRandom random;
    private final int vertices;
    private final int[] from;
    private final int[] to;
    private final long[] costs;
    private final UnionFind components;
    private final LongSet present = new LongSet();
    private int count;
    private boolean keepsOrientation;

    EdgeListBuilder(ShapeBuffer buffer) {
        this.buffer = buffer;
        constraints = buffer.constraints;
        random = buffer.random;
        vertices = (int) Math.min(buffer.high - buffer.low, 4L * buffer.length + 1) + 1;
        from = new int[buffer.length];
        to = new int[buffer.length];
        costs = new long[buffer.length];
        components = new UnionFind(vertices);
        for (int v = 0; constraints.has(Trait.STRONGLY_CONNECTED) && vertices > 1 && v < vertices; v++) {
            add(v, (v + 1) % vertices);
        }
    }

    int vertices() {
        return vertices;
    }

    void add(int a, int b) {
        add(a, b, Math.max(1, (long) (a - b) * (a - b)));
    }

    /** Offers an edge. {@code cost} becomes its weight if the weights use {@link GraphShapes#DETOURS}. */
    void add(int a, int b, long cost) {
        if (count == from.length) {
            return;
        }
        boolean flip = a > b && constraints.has(Trait.ACYCLIC);
        boolean joins = !components.areJoined(a, b);
        boolean onlyJoins = constraints.has(Trait.FOREST)
                || (constraints.has(Trait.CONNECTED) && from.length - count < components.count());
        if ((onlyJoins && !joins)
                || (a == b && constraints.has(Trait.NO_LOOPS))
                || (constraints.has(Trait.BIPARTITE) && (a + b) % 2 == 0)
                || !isNew(flip ? b : a, flip ? a : b)) {
            return;
        }
        components.join(a, b);
        from[count] = flip ? b : a;
        to[count] = flip ? a : b;
        costs[count++] = cost;
    }

    private boolean isNew(long a, long b) {
        if (!constraints.has(Trait.NO_REPEATS) || constraints.has(Trait.FOREST)) {
            return true;
        }
        boolean eitherWay = constraints.has(Trait.NO_OPPOSITES) || constraints.order() != 0;
        return present.add(eitherWay && a > b ? b * vertices + a : a * vertices + b);
    }

    /** Keeps the first and last vertices' numbers, and every edge's direction, when the graph is shuffled. */
    void keepOrientation() {
        keepsOrientation = true;
    }

    /** Offers a random edge among the vertices from {@code first} to {@code end - 1}. */
    void addWithin(int first, int end) {
        add(first + random.below(end - first), first + random.below(end - first));
    }

    /** Offers a forward edge that skips few vertices, so that long paths stay long. */
    void addNearby() {
        int a = random.below(vertices);
        int b = Math.min(vertices - 1, a + 1 + random.below(2 + 2 * from.length / vertices));
        if (a != b) {
            add(a, b);
        }
    }

    /** Offers an earlier edge again, either way round. */
    void addRepeated() {
        int edge = random.below(Math.max(1, count));
        boolean back = random.chance(25);
        add(back ? to[edge] : from[edge], back ? from[edge] : to[edge]);
    }

    /**
     * Fills the rest of the list by calling {@code offer}, then with any allowed edges, and writes it to the buffer.
     */
    void finish(Runnable offer) {
        fillWith(offer);
        if (constraints.has(Trait.CONNECTED) || constraints.has(Trait.FOREST)) {
            for (int v = 1; v < vertices; v++) {
                if (!components.areJoined(v - 1, v)) {
                    add(v - 1, v);
                }
            }
        }
        fillWith(() -> addWithin(0, vertices));
        // Only a nearly complete graph is still short of edges, so this loop is about as long as the list.
        for (long pair = 0;
                count < from.length && pair < Math.min((long) vertices * vertices, 8L * from.length + 64);
                pair++) {
            add((int) (pair / vertices), (int) (pair % vertices));
        }
        write();
    }

    private void fillWith(Runnable offer) {
        for (int refused = 0; count < from.length && refused < MAX_REFUSALS; ) {
            int before = count;
            offer.run();
            refused = count > before ? 0 : refused + 1;
        }
    }

    private void write() {
        boolean natural = random.chance(35);
        var label = labels(natural);
        var order = natural || random.chance(20) ? null : random.permutation(from.length);
        boolean backwards = random.chance(natural ? 40 : 50);
        boolean directed = keepsOrientation
                || constraints.has(Trait.ACYCLIC)
                || constraints.has(Trait.STRONGLY_CONNECTED)
                || (constraints.has(Trait.NO_REPEATS) && !constraints.has(Trait.NO_OPPOSITES));
        // A graph may be directed even though no property says so, so most graphs keep their directions.
        int flips =
                directed || random.chance(constraints.has(Trait.FOREST) ? 30 : 65) ? 0 : random.chance(75) ? 50 : 100;
        buffer.source = new long[from.length];
        for (int i = 0; i < from.length; i++) {
            int edge = order != null ? order[i] : backwards ? from.length - 1 - i : i;
            long a = label.applyAsLong(from[edge]);
            long b = label.applyAsLong(to[edge]);
            boolean flip = constraints.order() == 0
                    ? flips > 0 && random.chance(flips)
                    : Long.compare(a, b) == -constraints.order();
            buffer.first[i] = flip ? b : a;
            buffer.second[i] = flip ? a : b;
            buffer.source[i] = costs[edge];
        }
    }

    /** Numbers the vertices: in order, in reverse, shuffled except for the first and last, or all shuffled. */
    private IntToLongFunction labels(boolean natural) {
        IntToLongFunction spread = v -> v == vertices - 1
                ? buffer.high
                : buffer.low + v * ((buffer.high - buffer.low) / Math.max(1, vertices - 1));
        if (natural || vertices < 3) {
            boolean reversed = !keepsOrientation && random.chance(15);
            return v -> spread.applyAsLong(reversed ? vertices - 1 - v : v);
        }
        int kept = keepsOrientation || random.chance(70) ? 1 : 0;
        var order = random.permutation(vertices - 2 * kept);
        return v -> spread.applyAsLong(v < kept || v >= vertices - kept ? v : order[v - kept] + kept);
    }
}
