package dev.juez.generator.shrink;

import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Loop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A size variable, with the loops that it counts and the variables that refer to one of its rows.
 *
 * @param positions the variables that hold a row or vertex number up to this size
 * @param base the number of the first row, 0 or 1
 */
record SizeVariable(Variable size, List<Loop> loops, List<Variable> positions, int base) {
    /** All the size variables of a constraint system, in the order of the spec. */
    static List<SizeVariable> of(ConstraintSystem system) {
        var layout = system.layout();
        return layout.fields().stream()
                .map(Field::variable)
                .filter(variable -> variable.isPlain() && variable.decimals() == 0)
                .map(variable -> of(system, variable))
                .filter(each -> !each.loops.isEmpty()
                        || each.positions.stream().anyMatch(position -> position.level() != each.size.level()))
                .toList();
    }

    private static SizeVariable of(ConstraintSystem system, Variable size) {
        var layout = system.layout();
        var loops = layout.loops().stream()
                .filter(loop -> loop.kind() != Loop.Kind.BRANCH
                        && loop.count().variables().contains(size))
                .toList();
        var positions = new ArrayList<Variable>();
        int base = 1;
        for (var field : layout.fields()) {
            var variable = field.variable();
            var high = field.high();
            boolean byRow = high.subexpressions().anyMatch(RowNumber.class::isInstance)
                    && loops.stream().anyMatch(loop -> loop.level() == variable.level());
            if (variable.isPlain()
                    && !layout.isSize(variable)
                    && (byRow
                            || high.variables().contains(size)
                            || !Collections.disjoint(high.variables(), positions))) {
                positions.add(variable);
                boolean fromZero =
                        system.limit(variable).low().signum() <= 0 && !high.equals(new VariableReference(size));
                base = fromZero ? 0 : base;
            }
        }
        return new SizeVariable(size, loops, positions, base);
    }

    /** Whether a column's length is given by this size, as with N or N-1 rows. */
    boolean hasRowPerIndex(Variable column) {
        return loops.stream()
                .anyMatch(loop -> loop.level() == column.level() && loop.level().parent() == size.level());
    }
}
