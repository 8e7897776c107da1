package dev.juez.generator.expression;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;

/** What is known about an input before it is complete: a range for each variable and for each level's row count. */
public interface VariableRanges {
    /** The values that a variable may have in the current row. */
    Interval range(Variable variable);

    /** The values that a variable may have in any row. */
    Interval rangeInAnyRow(Variable variable);

    /** How many rows a level may have in one row of its parent. */
    Interval rows(NestingLevel level);

    /** How many rows a traversal may visit. */
    default Interval rows(RowTraversal traversal) {
        var product = Interval.of(1, 1);
        var holder = traversal.enclosingLevel(traversal.last());
        for (var level = traversal.last(); level != holder; level = level.parent()) {
            product = product.times(rows(level));
        }
        return product;
    }
}
