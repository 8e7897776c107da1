package dev.juez.generator.data;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * An iteration over the rows of one or more columns, within the current row of {@code context}. Several columns are
 * iterated in parallel, and must have the same length.
 *
 * @param levels the levels to iterate; none encloses {@code context} or another of them
 */
public record RowTraversal(List<NestingLevel> levels, NestingLevel context) {
    /** The traversal of those levels that have many rows within one row of {@code context}; empty if none does. */
    public static Optional<RowTraversal> over(Collection<NestingLevel> levels, NestingLevel context) {
        var deepest = levels.stream()
                .filter(level -> !level.encloses(context))
                .filter(level -> levels.stream().noneMatch(other -> other != level && level.encloses(other)))
                .distinct()
                .sorted(Comparator.comparingInt(NestingLevel::id))
                .toList();
        return deepest.isEmpty() ? Optional.empty() : Optional.of(new RowTraversal(deepest, context));
    }

    /** The level that comes last in the text. */
    public NestingLevel last() {
        return levels.get(levels.size() - 1);
    }

    /** The ancestor of {@code level} whose current row contains all the rows that are visited. */
    public NestingLevel enclosingLevel(NestingLevel level) {
        return level.commonAncestor(context);
    }

    /** The levels whose current row affects the traversal's result, given the levels that its body reads. */
    public Set<NestingLevel> outerLevels(Set<NestingLevel> read) {
        var outside = new LinkedHashSet<NestingLevel>();
        levels.forEach(level -> outside.add(enclosingLevel(level)));
        read.stream().filter(level -> level.encloses(context)).forEach(outside::add);
        return outside;
    }

    /** How many rows there are, or -1 if the columns differ in length. */
    public int length(InputValues values) {
        int length = -1;
        for (var level : levels) {
            int own = values.endRow(level, enclosingLevel(level)) - values.startRow(level, enclosingLevel(level));
            if (length >= 0 && own != length) {
                return -1;
            }
            length = own;
        }
        return length;
    }

    /**
     * Moves the cursor to each row until {@code body} returns false, and then restores it. Rows are numbered from 0.
     * Returns whether every row passed and the columns had the same length.
     */
    public boolean allMatch(InputValues values, IntPredicate body) {
        int length = length(values);
        var saved = values.saveCursor();
        var walked = levels.toArray(new NestingLevel[0]);
        var holders = new NestingLevel[levels.size()];
        var firsts = new int[levels.size()];
        for (int i = 0; i < holders.length; i++) {
            holders[i] = enclosingLevel(levels.get(i));
            firsts[i] = values.startRow(levels.get(i), holders[i]);
            for (var level = levels.get(i); level != holders[i]; level = level.parent()) {
                values.moveTo(level, values.startRow(level, holders[i]));
            }
        }
        int done = 0;
        try {
            // The next step at which a parent level's cursor must move too.
            int nextMove = 0;
            for (; done < length; done++) {
                boolean moves = done >= nextMove;
                nextMove = moves ? length : nextMove;
                for (int i = 0; i < holders.length; i++) {
                    values.moveTo(walked[i], firsts[i] + done);
                    if (moves) {
                        advance(values, walked[i], firsts[i] + done, holders[i]);
                        nextMove = Math.min(nextMove, values.endRow(walked[i], walked[i].parent()) - firsts[i]);
                    }
                }
                if (!body.test(done)) {
                    return false;
                }
            }
            return length >= 0;
        } finally {
            values.addEffort(done + 1L);
            values.restoreCursor(saved);
        }
    }

    /** Moves the cursor to each row, numbered from 0, and then restores it. */
    public void forEach(InputValues values, IntConsumer body) {
        allMatch(values, row -> {
            body.accept(row);
            return true;
        });
    }

    private static void advance(InputValues values, NestingLevel level, int row, NestingLevel holder) {
        values.moveTo(level, row);
        var parent = level.parent();
        if (parent != holder) {
            int parentRow = values.row(parent);
            while (values.firstRow(level, parent, parentRow + 1) <= row) {
                parentRow++;
            }
            advance(values, parent, parentRow, holder);
        }
    }
}
