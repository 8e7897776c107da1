package dev.juez.generator.build;

import dev.juez.generator.data.Variable;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The values of {@code source} from which a copy shape fills the column of {@code target}. */
record CopySource(BuildState state, Variable source, Variable target) {
    private static final int MANY_ROWS = 20;
    private static final int SHORT_SLICE = 256;

    /** @param symbols the positions in the target's alphabet that the shape uses. Words become indices into these. */
    long[] column(int[] symbols) {
        var column = sourceValues();
        var from = source.alphabet();
        var to = target.alphabet();
        if (from != null && to != null) {
            var places = IntStream.range(0, from.size())
                    .map(i -> Math.max(0, Arrays.binarySearch(symbols, to.positionOf(from.code(i)))))
                    .toArray();
            Arrays.setAll(column, i -> places[(int) column[i]]);
        }
        return column;
    }

    /** The source's queue if it is unused, or else its existing rows. */
    private long[] sourceValues() {
        var queue = state.queues[source.id()];
        if (queue != null && queue.hasNext() && queue.taken == 0) {
            return queue.drawn.clone();
        }
        return source.equals(target) ? earlierRun() : sliceOfCurrentRun();
    }

    /** The column's own values in an earlier row of its parent, most often the previous one. */
    private long[] earlierRun() {
        var values = state.values;
        var level = source.level();
        int row = values.row(level.parent());
        int earlier = Math.max(0, row - 1 - (state.random.chance(50) ? 0 : state.random.below(row + 1)));
        return values.slice(
                source,
                values.firstRow(level, level.parent(), earlier),
                values.firstRow(level, level.parent(), earlier + 1));
    }

    private long[] sliceOfCurrentRun() {
        var values = state.values;
        var holder = source.level().commonAncestor(target.level());
        int from = values.startRow(source.level(), holder);
        int available = values.endRow(source.level(), holder) - from;
        // When many rows each copy from the source, a short slice of it keeps the total cost linear.
        int length = values.rows(target.level().parent()) > MANY_ROWS ? Math.min(available, SHORT_SLICE) : available;
        int start = from + state.random.below(available - length + 1);
        return values.slice(source, start, start + length);
    }
}
