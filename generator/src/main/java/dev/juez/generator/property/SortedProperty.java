package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.VariableRanges;
import java.math.BigDecimal;
import java.util.List;

/** True if each value has this relation to the next, taking the values row by row and from left to right. */
public record SortedProperty(RowTraversal traversal, List<Operand> parts, Relation relation)
        implements BooleanExpression, ColumnExpression {
    public boolean isStrict() {
        return !relation.allows(0);
    }

    @Override
    public boolean test(InputValues values) {
        var previous = new Object[1];
        return traversal.allMatch(values, row -> {
            for (var part : parts) {
                var key = part.key(values);
                if (previous[0] != null && !relation.allows(Operand.compare(previous[0], key))) {
                    return false;
                }
                previous[0] = key;
            }
            return true;
        });
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var room = BigDecimal.ZERO;
        for (var part : parts) {
            var choices = DistinctProperty.choices(part, ranges);
            if (!isStrict() || choices.isEmpty()) {
                return RangeTruth.MAYBE;
            }
            room = room.max(choices.get());
        }
        var needed = ranges.rows(traversal).low().multiply(BigDecimal.valueOf(parts.size()));
        return RangeTruth.possibleIf(needed.compareTo(room.add(BigDecimal.valueOf(parts.size() - 1L))) <= 0);
    }
}
