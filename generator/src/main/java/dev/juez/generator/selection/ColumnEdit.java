package dev.juez.generator.selection;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.SeededRandom;
import java.util.Locale;

/** A small change to one column of a finished input, used to turn a rare answer into a near miss. */
enum ColumnEdit {
    NEIGHBOURS_SWAPPED,
    TWO_SWAPPED,
    ONE_CHANGED,
    FIRST_CHANGED,
    LAST_CHANGED;

    /** The word for this edit in a case's name. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Applies the edit, if the column has rows. The result may be an invalid input. */
    void apply(InputValues values, Variable column, IntegerRange limit, SeededRandom random) {
        int rows = values.rows(column.level());
        if (rows == 0) {
            return;
        }
        int row = this == FIRST_CHANGED ? 0 : this == LAST_CHANGED ? rows - 1 : random.below(rows);
        long old = values.get(column, row);
        int other = this == NEIGHBOURS_SWAPPED ? row : random.below(rows);
        for (int steps = 0; steps < rows && values.get(column, other) == old; steps++) {
            other = (other + 1) % rows;
        }
        long another = values.get(column, other);
        if (this == NEIGHBOURS_SWAPPED || this == TWO_SWAPPED) {
            int before = this == NEIGHBOURS_SWAPPED ? Math.floorMod(other - 1, rows) : row;
            values.set(column, other, values.get(column, before));
            values.set(column, before, another);
        } else {
            long step =
                    old == limit.high().longValue() || (old > limit.low().longValue() && random.chance(50)) ? -1 : 1;
            values.set(
                    column,
                    row,
                    another != old && random.chance(50)
                            ? another
                            : limit.clamp(old + step).longValue());
        }
    }
}
