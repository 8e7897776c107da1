package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.LongArrays;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Generates a structure from an earlier one, as {@link RelatedColumns} asks. */
final class RelatedColumnGenerator {
    /** In a range of more values than this, what a structure lacks is sampled and not listed. */
    private static final int MAX_LISTED = 300;

    private final BuildState state;
    private final SeededRandom random;
    private final RelatedColumns related;
    private final int rows;
    private final int length;
    private final IntegerRange range;
    private final long low;
    private final long high;

    RelatedColumnGenerator(BuildState state, RelatedColumns related, int rows) {
        this.state = state;
        this.related = related;
        this.rows = rows;
        random = state.random;
        var target = related.targets().get(0);
        long width = related.structure() == RelatedColumns.Structure.GRID
                ? state.layout.loop(target.level()).count().evaluateLong(state.values)
                : 1;
        length = width <= 0 || width > InputLayout.MAX_VALUES / rows ? 0 : (int) (rows * width);
        var ranges = related.targets().stream()
                .map(each -> state.columnRange(related.rowLevel(), each, true))
                .toList();
        var last = ranges.get(ranges.size() - 1);
        range = new IntegerRange(
                ranges.get(0).low().min(last.low()), ranges.get(0).high().max(last.high()));
        low = range.low().longValue();
        high = range.high().longValue();
    }

    void generate() {
        if (length == 0 || low >= high) {
            return;
        }
        if (related.structure() == RelatedColumns.Structure.EDGES) {
            var edges = edges();
            enqueue(0, edges.stream().mapToLong(Edge::from).toArray());
            enqueue(1, edges.stream().mapToLong(Edge::to).toArray());
        } else {
            enqueue(0, cells());
        }
    }

    private long[] cells() {
        var cells = source(0);
        boolean set = related.structure() == RelatedColumns.Structure.SET;
        var likeness = related.likeness();
        if (likeness == RelatedColumns.Likeness.NEARLY_EMPTY || likeness == RelatedColumns.Likeness.NEARLY_FULL) {
            cells = new long[length];
            Arrays.fill(cells, likeness == RelatedColumns.Likeness.NEARLY_FULL ? high : low);
            cells[random.below(length)] = random.between(low, high);
            return cells;
        }
        if (cells.length == 0) {
            return cells;
        }
        var present = Arrays.stream(cells).boxed().collect(Collectors.toCollection(HashSet::new));
        int at = random.chance(30) ? cells.length - 1 : random.below(cells.length);
        switch (likeness) {
            case NEARLY_EQUAL -> {
                if (related.structure() == RelatedColumns.Structure.PERMUTATION) {
                    LongArrays.swap(cells, at, (at + 1 + random.below(Math.max(1, cells.length - 1))) % cells.length);
                } else {
                    long old = cells[at];
                    cells[at] = candidates(1)
                            .filter(value -> set ? !present.contains(value) : value != old)
                            .findFirst()
                            .orElse(old);
                }
            }
            case REORDERED -> {
                return reordered(cells);
            }
            case COMPLEMENTARY -> {
                return set
                        ? candidates(length).filter(present::add).toArray()
                        : Arrays.stream(cells)
                                .map(value -> low + (high - value))
                                .toArray();
            }
            default -> {}
        }
        return cells;
    }

    /** A square grid gets one permutation for rows and columns, which relabels an adjacency matrix. */
    private long[] reordered(long[] cells) {
        int width = length / rows;
        var order = random.permutation(Math.max(1, cells.length / width));
        return IntStream.range(0, cells.length / width * width)
                .mapToLong(
                        i -> cells[order[i / width] * width + (width == order.length ? order[i % width] : i % width)])
                .toArray();
    }

    /** All the range's values in a random order or, if they are too many, a sample of well over {@code needed}. */
    private LongStream candidates(int needed) {
        return high - low < Math.max(MAX_LISTED, 4L * needed)
                ? Arrays.stream(random.permutation((int) (high - low + 1))).mapToLong(i -> low + i)
                : LongStream.generate(() -> random.between(low, high)).limit(2L * needed + 20);
    }

    private record Edge(long from, long to) {
        Edge reversed() {
            return new Edge(to, from);
        }

        Edge ascending() {
            return from <= to ? this : reversed();
        }
    }

    private List<Edge> edges() {
        var from = source(0);
        var to = source(1);
        var constraints = GraphColumns.edgeConstraintsOf(
                state.system, related.targets().get(0), related.targets().get(1));
        boolean directed = GraphColumns.propertiesOf(
                        state.system, related.targets().get(0))
                .stream()
                .anyMatch(GraphProperty::directed);
        List<Edge> edges = IntStream.range(0, from.length)
                .mapToObj(i -> new Edge(from[i], to[i]))
                .collect(Collectors.toCollection(ArrayList::new));
        switch (related.likeness()) {
            case NEARLY_EQUAL -> changeOne(edges, directed);
            case REORDERED ->
                edges = random.shuffled(edges).stream()
                        .map(edge -> !directed && random.chance(50) ? edge.reversed() : edge)
                        .toList();
            case RELABELLED -> edges = random.shuffled(relabelled(edges));
            case COMPLEMENTARY -> edges = absent(edges, directed, length);
            default -> {}
        }
        return edges.stream()
                .map(edge -> constraints.order() == 0
                        ? edge
                        : constraints.order() < 0
                                ? edge.ascending()
                                : edge.ascending().reversed())
                .toList();
    }

    /** Moves a leaf if there is one, which keeps a tree a tree. Otherwise replaces an edge. */
    private void changeOne(List<Edge> edges, boolean directed) {
        var degrees = new HashMap<Long, Integer>();
        edges.forEach(edge -> List.of(edge.from, edge.to).forEach(end -> degrees.merge(end, 1, Integer::sum)));
        for (int i : random.permutation(edges.size())) {
            var edge = edges.get(i);
            boolean leafLast = degrees.getOrDefault(edge.to, 0) == 1;
            if (leafLast || (!directed && degrees.getOrDefault(edge.from, 0) == 1)) {
                candidates(1)
                        .filter(vertex -> vertex != edge.from && vertex != edge.to)
                        .findFirst()
                        .ifPresent(vertex ->
                                edges.set(i, leafLast ? new Edge(vertex, edge.to) : new Edge(edge.from, vertex)));
                return;
            }
        }
        if (!edges.isEmpty()) {
            absent(edges, directed, 1).forEach(edge -> edges.set(random.below(edges.size()), edge));
        }
    }

    private List<Edge> relabelled(List<Edge> edges) {
        var vertices = edges.stream()
                .flatMap(edge -> Stream.of(edge.from, edge.to))
                .distinct()
                .toList();
        var shuffled = random.shuffled(vertices);
        var labels = new HashMap<Long, Long>();
        IntStream.range(0, vertices.size()).forEach(i -> labels.put(vertices.get(i), shuffled.get(i)));
        return edges.stream()
                .map(edge -> new Edge(labels.getOrDefault(edge.from, low), labels.getOrDefault(edge.to, low)))
                .toList();
    }

    private List<Edge> absent(List<Edge> edges, boolean directed, int count) {
        var present = edges.stream()
                .map(edge -> directed ? edge : edge.ascending())
                .collect(Collectors.toCollection(HashSet::new));
        int n = (int) Math.min(high - low + 1, MAX_LISTED);
        var pairs = n < MAX_LISTED
                ? Arrays.stream(random.permutation(n * n)).mapToObj(i -> new Edge(low + i / n, low + i % n))
                : Stream.generate(() -> new Edge(random.between(low, high), random.between(low, high)))
                        .limit(4L * count + 20);
        return pairs.filter(edge -> edge.from != edge.to && present.add(directed ? edge : edge.ascending()))
                .limit(count)
                .toList();
    }

    /** An earlier column of the current test, with characters converted to the target's alphabet. */
    private long[] source(int index) {
        var source = related.sources().get(index);
        var holder = related.rowLevel().parent();
        var column = state.values.slice(
                source, state.values.startRow(source.level(), holder), state.values.endRow(source.level(), holder));
        var from = source.alphabet();
        var to = related.targets().get(index).alphabet();
        if (from != null && to != null) {
            Arrays.setAll(column, i -> Math.max(0, to.positionOf(from.code((int) column[i]))));
        }
        return column;
    }

    /** Queues a column, cut to its length or completed with random values. */
    private void enqueue(int index, long[] column) {
        var whole = new long[length];
        Arrays.setAll(
                whole, i -> i < column.length ? Math.max(low, Math.min(high, column[i])) : random.between(low, high));
        state.queues[related.targets().get(index).id()] = new ColumnQueue(whole, range, true);
    }
}
