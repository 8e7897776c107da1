package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.PointSetProperty;
import dev.juez.generator.property.ReachableProperty;
import dev.juez.generator.property.SortedProperty;
import dev.juez.generator.repair.ConstraintRepair;
import dev.juez.generator.repair.EditableColumn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.stream.IntStream;

/** Satisfies the constraints that can be checked only after a loop ends, by changing the values that it built. */
final class LoopRepairer {
    private static final int CELL_CHANGES = 24;

    private final BuildState state;
    private final InputValues values;

    LoopRepairer(BuildState state) {
        this.state = state;
        values = state.values;
    }

    /** Applies the task's repairs, then small random changes. Returns whether all its constraints hold in the end. */
    boolean satisfyConstraints(LoopSchedule.LoopTask task, LoopSchedule outer) {
        var lockedCells = new HashMap<Variable, BitSet>();
        for (var repair : task.repairs()) {
            // Counted symbols were left out of the shape, so their repair runs even if the constraint already holds.
            if (!repair.runsOnQueue() || !repair.constraint().predicate().holds(values)) {
                apply(
                        repair,
                        outer.level(),
                        lockedCells.computeIfAbsent(repair.variables().get(0), unused -> new BitSet()));
            }
        }
        for (var constraint : task.after()) {
            if (constraint.predicate() instanceof ReachableProperty path
                    && task.inner().level() == path.from().level()) {
                new PathRepair(state, path).apply();
            }
            if (constraint.predicate() instanceof SortedProperty sorted
                    && sorted.traversal().last().parent() == outer.level()
                    && !sorted.holds(values)) {
                sortRows(sorted, outer.level());
            }
            if (!constraint.predicate().holds(values) && !tryCellChanges(constraint, task, outer)) {
                return state.fail(constraint.source());
            }
        }
        return task.after().size() < 2 || task.repairs().isEmpty() || state.allHold(task.after());
    }

    private void apply(ConstraintRepair repair, NestingLevel holder, BitSet lockedCells) {
        var variables = repair.variables();
        var level = variables.get(0).level();
        int from = values.startRow(level, holder);
        int width = variables.size();
        int to = values.endRow(level, holder);
        var cells = width == 1 ? values.slice(variables.get(0), from, to) : new long[(to - from) * width];
        for (int i = 0; width > 1 && i < cells.length; i++) {
            cells[i] = values.get(variables.get(i % width), from + i / width);
        }
        var columnRange = state.columnRange(holder.childTowards(level), variables.get(width - 1), false);
        long low = columnRange.low().longValue();
        long high = columnRange.high().longValue();
        repair.action().accept(new EditableColumn(cells, low, high, lockedCells, values, state.random));
        for (int column = 0; column < width; column++) {
            var variable = variables.get(column);
            for (int row = from; row < to; row++) {
                values.set(variable, row, Math.max(low, Math.min(high, cells[(row - from) * width + column])));
            }
        }
    }

    /** Sorts whole rows, for keys such as strings that cannot be reordered as a single column. */
    private void sortRows(SortedProperty sorted, NestingLevel holder) {
        var level = sorted.traversal().last();
        var keys = new ArrayList<Object>();
        sorted.traversal().forEach(values, row -> keys.add(sorted.parts().get(0).key(values)));
        Comparator<Integer> rising = (a, b) -> Operand.compare(keys.get(a), keys.get(b));
        int from = values.startRow(level, holder);
        values.replaceRun(
                level,
                values.row(holder),
                IntStream.range(0, keys.size())
                        .boxed()
                        .sorted(sorted.relation().isUpperBound() ? rising : rising.reversed())
                        .mapToInt(row -> from + row)
                        .toArray());
    }

    /**
     * For a constraint with no specific repair, such as an even sum: tries changing one cell at a time until it holds.
     */
    private boolean tryCellChanges(Constraint constraint, LoopSchedule.LoopTask task, LoopSchedule outer) {
        var inner = task.inner();
        var changeable = constraint.predicate().variables().stream()
                .filter(variable -> inner.level().encloses(variable.level())
                        && !variable.isBig()
                        && !state.system.hasDependents(variable))
                .filter(variable -> values.endRow(variable.level(), outer.level())
                        > values.startRow(variable.level(), outer.level()))
                .toList();
        boolean structural = constraint.predicate() instanceof GraphProperty
                || constraint.predicate() instanceof PointSetProperty
                || constraint.predicate() instanceof ReachableProperty;
        for (int i = 0; i < CELL_CHANGES && !changeable.isEmpty() && !structural; i++) {
            var variable = state.random.pick(changeable);
            var columnRange = state.columnRange(inner.level(), variable, false);
            int row = (int) state.random.between(
                    values.startRow(variable.level(), outer.level()),
                    values.endRow(variable.level(), outer.level()) - 1L);
            long before = values.get(variable, row);
            var tried = i % 2 == 0
                    ? columnRange.clamp(before + (i / 4 + 1L) * (i % 4 == 0 ? 1 : -1))
                    : state.random.between(columnRange.low(), columnRange.high());
            values.set(variable, row, tried.longValue());
            long effortBefore = values.effort();
            boolean holds = state.allHold(task.after());
            values.addSearchEffort(values.effort() - effortBefore);
            if (holds) {
                return true;
            }
            values.set(variable, row, before);
            state.checkEffort();
        }
        return false;
    }

    /** Sets each derived number of the current row from its column, unless that would break a constraint. */
    void setDerivedNumbers(LoopSchedule schedule) {
        var level = schedule.level();
        for (var number : state.preferences.derived) {
            var variable = number.variable();
            var source = number.source();
            if (variable.level() != level) {
                continue;
            }
            var column =
                    values.slice(source, values.startRow(source.level(), level), values.endRow(source.level(), level));
            var range = schedule.constrainedField(variable)
                    .range(values)
                    .intersect(state.feasibility.allowedRange(variable));
            if (column.length > 0 && !range.isEmpty()) {
                var before = values.units(variable);
                values.set(variable, range.clamp(number.statistic().compute(column, state.random)));
                if (!state.system.constraints().stream()
                        .filter(constraint -> level.encloses(constraint.context())
                                && constraint.predicate().variables().contains(variable))
                        .allMatch(constraint ->
                                ForAllRows.of(constraint.predicate(), level).holds(values))) {
                    values.set(variable, before);
                }
            }
        }
    }
}
