package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.VariableRanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** True if one column is a rearrangement of another. */
public record SameValuesProperty(RowTraversal rows, Operand column, RowTraversal otherRows, Operand other)
        implements BooleanExpression {
    @Override
    public boolean test(InputValues values) {
        var mine = sorted(rows, column, values);
        var others = sorted(otherRows, other, values);
        for (int i = 0; i < mine.size() && i < others.size(); i++) {
            if (Operand.compare(mine.get(i), others.get(i)) != 0) {
                return false;
            }
        }
        return mine.size() == others.size();
    }

    private static List<Object> sorted(RowTraversal traversal, Operand operand, InputValues values) {
        var keys = new ArrayList<Object>();
        traversal.forEach(values, row -> keys.add(operand.key(values)));
        keys.sort(Operand::compare);
        return keys;
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        return RangeTruth.MAYBE;
    }

    @Override
    public List<Operand> parts() {
        return List.of(column, other);
    }

    @Override
    public Set<NestingLevel> levels() {
        var levels = rows.outerLevels(column.levels());
        levels.addAll(otherRows.outerLevels(other.levels()));
        return levels;
    }
}
