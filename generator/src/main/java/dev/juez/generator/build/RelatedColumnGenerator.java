package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.LongArrays;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.random.SeededRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generates a structure from an earlier one, as {@link RelatedColumns} asks. */
final class RelatedColumnGenerator {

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
            generateEdges();
        } else {
            enqueue(0, cells());
        }
    }

    private void generateEdges() {
        var from = related.targets().get(0);
        var to = related.targets().get(1);
        boolean directed =
                GraphColumns.propertiesOf(state.system, from).stream().anyMatch(GraphProperty::directed);
        int order = GraphColumns.edgeConstraintsOf(state.system, from, to).order();
        var edges = new RelatedEdges(low, high, directed, random)
                .resembling(source(0), source(1), related.likeness(), length).stream()
                        .map(edge -> edge.inOrder(order))
                        .toList();
        enqueue(0, edges.stream().mapToLong(RelatedEdges.Edge::from).toArray());
        enqueue(1, edges.stream().mapToLong(RelatedEdges.Edge::to).toArray());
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
                    cells[at] = new RandomOrderRange(low, high, random)
                            .values(1)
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
                        ? new RandomOrderRange(low, high, random)
                                .values(length)
                                .filter(present::add)
                                .toArray()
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
