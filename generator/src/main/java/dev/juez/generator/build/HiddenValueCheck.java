package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.UndefinedValueException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Checks in a finished input what the validator cannot see. A late repair may have broken an earlier constraint. */
final class HiddenValueCheck {
    private HiddenValueCheck() {}

    static boolean passes(BuildState state) {
        var values = state.values;
        for (var field : state.layout.fields()) {
            var variable = field.variable();
            if (state.layout.isHidden(variable)
                    && !inEveryRow(
                            state,
                            variable.level(),
                            () -> new IntegerRange(field.least(values), field.most(values))
                                    .contains(values.units(variable)))) {
                return state.fail(field.source());
            }
        }
        for (var constraint : state.layout.hiddenConstraints()) {
            if (!inEveryRow(
                    state, constraint.context(), () -> constraint.predicate().holds(values))) {
                return state.fail(constraint.source());
            }
        }
        return true;
    }

    private static boolean inEveryRow(BuildState state, NestingLevel level, BooleanSupplier test) {
        try {
            return level.isRoot()
                    ? test.getAsBoolean()
                    : new RowTraversal(List.of(level), state.layout.root().level())
                            .allMatch(state.values, row -> test.getAsBoolean());
        } catch (UndefinedValueException e) {
            return false;
        }
    }
}
