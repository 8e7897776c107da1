package dev.juez.generator.data;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The values of one input, stored as one flat column for each variable, with a cursor on the current row of each level.
 * Expressions are evaluated at the cursor. Values are in {@linkplain Variable units}. Not thread-safe.
 */
public final class InputValues {
    private final List<NestingLevel> levels;
    private final List<Variable> variables;
    private final long[][] columns;
    private final BigInteger[][] wideColumns;
    private final long[] changes;
    // starts[level][parentRow] is the level's first row within that row of its parent.
    private final int[][] starts;
    private final int[] opened;
    private final int[] rows;
    private final int[] cursor;
    private final IdentityHashMap<Object, CachedValue> cache = new IdentityHashMap<>();
    private long effort;
    private int otherRow;
    private long searchEffort;
    private boolean finalNewlineOmitted;

    private record CachedValue(List<Long> state, Object value) {}

    public InputValues(List<NestingLevel> levels, List<Variable> variables) {
        this.levels = levels;
        this.variables = variables;
        columns = new long[variables.size()][1];
        wideColumns = new BigInteger[variables.size()][0];
        changes = new long[variables.size()];
        starts = new int[levels.size()][1];
        opened = new int[levels.size()];
        rows = new int[levels.size()];
        cursor = new int[levels.size()];
        rows[0] = 1;
    }

    /** Starts the run of consecutive rows that {@code level} has within its parent's current row. */
    public void beginRun(NestingLevel level) {
        int id = level.id();
        int parentRow = row(level.parent());
        if (parentRow >= starts[id].length) {
            starts[id] = Arrays.copyOf(starts[id], grown(parentRow));
        }
        starts[id][parentRow] = rows[id];
        opened[id] = parentRow + 1;
    }

    /** Adds a row to a level and puts the cursor on it. */
    public void addRow(NestingLevel level) {
        cursor[level.id()] = rows[level.id()]++;
    }

    /** Adds at least one row to a level, and puts the cursor on the last. */
    public void addRows(NestingLevel level, int count) {
        rows[level.id()] += count;
        cursor[level.id()] = rows[level.id()] - 1;
    }

    /** Removes a level's rows from {@code row} on, with everything nested in them. */
    public void dropFrom(NestingLevel level, int row) {
        rows[level.id()] = row;
        for (int id = level.id() + 1; id < levels.size(); id++) {
            var child = levels.get(id);
            if (child.parent() == level && opened[id] > row) {
                dropFrom(child, starts[id][row]);
                opened[id] = row;
            }
        }
    }

    /** Replaces a level's run within one parent row by the listed rows, which bring their nested rows along. */
    public void replaceRun(NestingLevel level, int parentRow, int[] run) {
        int from = firstRow(level, level.parent(), parentRow);
        int to = firstRow(level, level.parent(), parentRow + 1);
        var kept = IntStream.concat(
                IntStream.concat(IntStream.range(0, from), Arrays.stream(run)), IntStream.range(to, rows(level)));
        keep(level, kept.toArray());
        for (int later = parentRow + 1; later < opened[level.id()]; later++) {
            starts[level.id()][later] += run.length - (to - from);
        }
    }

    private void keep(NestingLevel level, int[] kept) {
        for (var variable : variables) {
            int id = variable.id();
            if (variable.level() == level && variable.isBig()) {
                wideColumns[id] = Arrays.stream(kept)
                        .mapToObj(row -> wideColumns[id][row])
                        .toArray(BigInteger[]::new);
            } else if (variable.level() == level) {
                columns[id] =
                        Arrays.stream(kept).mapToLong(row -> columns[id][row]).toArray();
            }
            changes[id]++;
        }
        for (var child : levels) {
            if (!child.isRoot() && child.parent() == level) {
                var held = Arrays.stream(kept)
                        .flatMap(row -> IntStream.range(firstRow(child, level, row), firstRow(child, level, row + 1)))
                        .toArray();
                var firsts = new int[kept.length + 1];
                for (int i = 0; i < kept.length; i++) {
                    firsts[i + 1] = firsts[i] + firstRow(child, level, kept[i] + 1) - firstRow(child, level, kept[i]);
                }
                keep(child, held);
                starts[child.id()] = firsts;
                opened[child.id()] = kept.length;
            }
        }
        rows[level.id()] = kept.length;
    }

    /** How many rows a level has in the whole input. */
    public int rows(NestingLevel level) {
        return rows[level.id()];
    }

    /** The level's current row. */
    public int row(NestingLevel level) {
        return cursor[level.id()];
    }

    public void moveTo(NestingLevel level, int row) {
        cursor[level.id()] = row;
    }

    /** The second row of the pair that is being compared. */
    public int otherRow() {
        return otherRow;
    }

    public void setOtherRow(int row) {
        otherRow = row;
    }

    /** The first row of {@code level} within or after a row of {@code outer}. */
    public int firstRow(NestingLevel level, NestingLevel outer, int outerRow) {
        if (level == outer) {
            return outerRow;
        }
        int parentRow = firstRow(level.parent(), outer, outerRow);
        return parentRow < opened[level.id()] ? starts[level.id()][parentRow] : rows[level.id()];
    }

    /** The first row of {@code level} within the current row of {@code outer}. */
    public int startRow(NestingLevel level, NestingLevel outer) {
        return firstRow(level, outer, row(outer));
    }

    /** The row after the last of {@code level} within the current row of {@code outer}. */
    public int endRow(NestingLevel level, NestingLevel outer) {
        return firstRow(level, outer, row(outer) + 1);
    }

    /** The value in the current row, for a variable that is not {@linkplain Variable#isBig big}. */
    public long get(Variable variable) {
        return columns[variable.id()][cursor[variable.level().id()]];
    }

    public long get(Variable variable, int row) {
        return columns[variable.id()][row];
    }

    /** The value in a row, for any variable. */
    public BigInteger units(Variable variable, int row) {
        return variable.isBig() ? wideColumns[variable.id()][row] : BigInteger.valueOf(get(variable, row));
    }

    public BigInteger units(Variable variable) {
        return units(variable, row(variable.level()));
    }

    /** A copy of part of a column that is not {@linkplain Variable#isBig big}. */
    public long[] slice(Variable variable, int from, int to) {
        return from >= to ? new long[0] : Arrays.copyOfRange(columns[variable.id()], from, to);
    }

    public void set(Variable variable, long units) {
        set(variable, row(variable.level()), units);
    }

    public void set(Variable variable, int row, long units) {
        int id = variable.id();
        if (row >= columns[id].length) {
            columns[id] = Arrays.copyOf(columns[id], grown(row));
        }
        columns[id][row] = units;
        changes[id]++;
    }

    public void set(Variable variable, BigInteger units) {
        if (!variable.isBig()) {
            set(variable, units.longValue());
            return;
        }
        int id = variable.id();
        int row = row(variable.level());
        if (row >= wideColumns[id].length) {
            wideColumns[id] = Arrays.copyOf(wideColumns[id], grown(row));
        }
        wideColumns[id][row] = units;
        changes[id]++;
    }

    /** Allocates a column of known length at once, which halves the peak memory compared with growing it. */
    public void reserve(Variable variable, int length) {
        int id = variable.id();
        if (!variable.isBig() && length > columns[id].length) {
            columns[id] = Arrays.copyOf(columns[id], Math.max(length, grown(columns[id].length)));
        }
    }

    /**
     * Uses the array as the storage of a still empty column, to avoid a copy when the column is filled from that array.
     */
    public void adoptArray(Variable variable, long[] array) {
        columns[variable.id()] = array;
    }

    /**
     * The array that stores a column, with room for this many rows, for the caller to write in. A loop over millions of
     * values is faster on the array than through {@link #set}.
     */
    public long[] writableColumn(Variable variable, int length) {
        reserve(variable, length);
        changes[variable.id()]++;
        return columns[variable.id()];
    }

    /** The array that stores a column, which the caller must not change. It may be longer than the column. */
    public long[] column(Variable variable) {
        return columns[variable.id()];
    }

    /** A counter that changes whenever the variable's column changes. */
    public long version(Variable variable) {
        return changes[variable.id()];
    }

    /** Returns the last result for this key if {@code state} is unchanged since then, and otherwise recomputes it. */
    public <T> T cached(Object key, List<Long> state, Class<T> type, Supplier<T> compute) {
        var last = cache.get(key);
        if (last == null || !last.state.equals(state)) {
            last = new CachedValue(state, compute.get());
            cache.put(key, last);
        }
        return type.cast(last.value);
    }

    /** Counts steps of work, so that a search can be bounded without a clock. */
    public void addEffort(long steps) {
        effort += steps;
    }

    /** Notes that these steps, already in {@link #effort}, went on looking for values that meet a constraint. */
    public void addSearchEffort(long steps) {
        searchEffort += steps;
    }

    public long searchEffort() {
        return searchEffort;
    }

    public void omitFinalNewline(boolean omitted) {
        finalNewlineOmitted = omitted;
    }

    /** Whether the input's last line is written without its line end. */
    public boolean isFinalNewlineOmitted() {
        return finalNewlineOmitted;
    }

    public long effort() {
        return effort;
    }

    int[] saveCursor() {
        return cursor.clone();
    }

    void restoreCursor(int[] saved) {
        System.arraycopy(saved, 0, cursor, 0, cursor.length);
    }

    private static int grown(int length) {
        return length + (length >> 1) + 8;
    }
}
