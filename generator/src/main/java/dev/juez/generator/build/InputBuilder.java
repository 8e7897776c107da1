package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.io.InputWriter;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.random.SeededRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Builds one input row by row, retrying any row or loop that breaks a constraint. */
public final class InputBuilder {
    private static final int ROW_TRIES = 60;
    private static final int DISTINCT_TRIES = 300_000;
    private static final int LOOP_TRIES = 6;
    /**
     * This many first rows of a loop check feasibility before picking values. Later rows do so only after a failure.
     */
    private static final int FEW_ROWS = 30;

    private final BuildState state;
    private final InputValues values;
    private final ValuePicker picker;
    private final ColumnGenerator columnGenerator;
    private final LoopRepairer repairer;
    private final DistinctRows distinctRows;

    private InputBuilder(BuildState state) {
        this.state = state;
        values = state.values;
        picker = new ValuePicker(state);
        columnGenerator = new ColumnGenerator(state);
        repairer = new LoopRepairer(state);
        distinctRows = new DistinctRows(state);
    }

    /**
     * Builds an input that should be valid; the caller still has to validate it.
     *
     * @throws BuildFailedException if no input was found
     */
    public static InputValues build(LoopSchedule root, InputPreferences preferences, SeededRandom random) {
        var state = new BuildState(root.system, preferences, random);
        PriorityVariables.fix(state, root);
        if (!new InputBuilder(state).buildRow(root, ValuePicker.Mode.PREFERRED_WITH_LOOKAHEAD)
                || !HiddenValueCheck.passes(state)) {
            throw state.failure();
        }
        return state.values;
    }

    private boolean buildRow(LoopSchedule schedule, ValuePicker.Mode mode) {
        if (!state.allHold(schedule.onEntry)) {
            return false;
        }
        try {
            var tasks = schedule.tasks;
            for (int i = 0; i < tasks.size(); i++) {
                if (!perform(tasks.get(i), schedule, mode)) {
                    return false;
                }
            }
            if (!state.preferences.derived.isEmpty() && !mode.isRandom()) {
                repairer.setDerivedNumbers(schedule);
            }
            return distinctRows.isNew(schedule, null) && differsFromSentinel(schedule.loop);
        } catch (UndefinedValueException e) {
            return state.fail(schedule.loop.source());
        }
    }

    private boolean perform(LoopSchedule.Task task, LoopSchedule schedule, ValuePicker.Mode mode) {
        if (!(task instanceof LoopSchedule.FieldTask fieldTask)) {
            return buildInnerLoop((LoopSchedule.LoopTask) task, schedule, mode);
        }
        var field = fieldTask.field();
        BooleanSupplier keepsRowNew = schedule.distinctConstraints.isEmpty()
                ? () -> true
                : () -> distinctRows.isNew(schedule, field.variable());
        return picker.pick(field, fieldTask.fitsLong(), mode, keepsRowNew);
    }

    private boolean differsFromSentinel(Loop loop) {
        var sentinel = loop.sentinel();
        return sentinel == null
                || !InputWriter.firstLine(loop, values).equals(sentinel.text())
                || state.fail(loop.source());
    }

    /**
     * Builds an inner loop. If the constraints after it fail, builds it again, finally with uniformly random values.
     */
    private boolean buildInnerLoop(LoopSchedule.LoopTask task, LoopSchedule outer, ValuePicker.Mode mode) {
        var schedule = task.inner();
        var level = schedule.level();
        long count = schedule.loop.count().evaluateLong(values);
        if (count < 0 || count > InputLayout.MAX_VALUES) {
            return state.fail(schedule.loop.source());
        }
        int first = values.rows(level);
        boolean branch = schedule.loop.kind() == Loop.Kind.BRANCH;
        for (int attempt = 0; attempt < (branch ? 1 : LOOP_TRIES); attempt++) {
            values.beginRun(level);
            task.after().forEach(distinctRows::reset);
            boolean built = branch
                    ? count == 0 || buildBranch(schedule, mode)
                    : buildRows(task, schedule, (int) count, attempt > 1 || mode.isRandom());
            if (built && (task.after().isEmpty() || repairer.satisfyConstraints(task, outer))) {
                return true;
            }
            state.chargeDiscardedRows(values.rows(level) - first);
            state.checkEffort();
            values.dropFrom(level, first);
            if (!branch) {
                dropQueues(level, true);
            }
        }
        return false;
    }

    private boolean buildBranch(LoopSchedule schedule, ValuePicker.Mode mode) {
        values.addRow(schedule.level());
        schedule.budgets.forEach(
                budget -> values.set(budget.allowance(), budget.total().evaluateLong(values)));
        if (!buildRow(schedule, mode)) {
            return false;
        }
        distinctRows.addCurrentRow(schedule);
        return true;
    }

    private boolean buildRows(LoopSchedule.LoopTask task, LoopSchedule schedule, int count, boolean uniform) {
        if (count == 0) {
            return true;
        }
        var level = schedule.level();
        var preferences = state.preferences;
        columnGenerator.generateColumns(task, schedule, count, uniform);
        if (copyWholeQueue(schedule, count)) {
            return true;
        }
        schedule.loop.fields().forEach(field -> values.reserve(field.variable(), values.rows(level) + count));
        var allowances = schedule.budgets.isEmpty() ? null : new SumAllowances(state, schedule.budgets, level);
        var variants = preferences.rowVariants.get(level);
        boolean built = true;
        for (int number = 0; number < count && built; number++) {
            state.preferences = variants == null ? preferences : state.random.pick(variants);
            for (int i = 0; i < schedule.parallelLevels.size(); i++) {
                var parallel = schedule.parallelLevels.get(i);
                values.moveTo(
                        parallel,
                        Math.min(
                                values.startRow(parallel, level.parent()) + number,
                                Math.max(0, values.rows(parallel) - 1)));
            }
            built = buildRowWithRetries(schedule, allowances, count - number);
        }
        state.preferences = preferences;
        dropQueues(level, false);
        return built;
    }

    /**
     * Fast path for a list with no per-row constraint or bound: its queue becomes the column. False if not applicable.
     */
    private boolean copyWholeQueue(LoopSchedule schedule, int count) {
        var constrained = schedule.onlyFreeField;
        var queue =
                constrained == null ? null : state.queues[constrained.variable().id()];
        if (constrained == null || queue == null || queue.drawn.length - queue.taken < count) {
            return false;
        }
        var range = constrained.range(values).intersect(IntegerRange.of(queue.low, queue.high));
        if (range.isEmpty()) {
            return false;
        }
        if (values.rows(schedule.level()) == 0) {
            values.adoptArray(constrained.variable(), queue.drawn);
        }
        int first = values.rows(schedule.level());
        queue.takeInto(values.writableColumn(constrained.variable(), first + count), first, count, range);
        values.addRows(schedule.level(), count);
        return true;
    }

    private boolean buildRowWithRetries(LoopSchedule schedule, @Nullable SumAllowances allowances, int rowsLeft) {
        var level = schedule.level();
        int row = values.rows(level);
        boolean leaf = schedule.isLeaf;
        // Distinct strings are found by random retries, which take longer as the unused strings run out.
        boolean needsManyTries = !leaf
                && !schedule.distinctConstraints.isEmpty()
                && (allowances == null || allowances.areAmple(rowsLeft));
        long tries = ROW_TRIES + (needsManyTries ? Math.min(16L * row, DISTINCT_TRIES) : 0);
        for (int attempt = 0; attempt < tries; attempt++) {
            values.addRow(level);
            if (allowances != null) {
                allowances.grant(rowsLeft, attempt > 3);
            }
            if (buildRow(schedule, modeOf(attempt, row, leaf))) {
                if (attempt > 0) {
                    realignQueues(schedule, row);
                }
                if (allowances != null) {
                    allowances.charge();
                }
                distinctRows.addCurrentRow(schedule);
                return true;
            }
            state.checkEffort();
            values.dropFrom(level, row);
        }
        return false;
    }

    private static ValuePicker.Mode modeOf(int attempt, int row, boolean leaf) {
        if (attempt == 0 && (leaf || row >= FEW_ROWS)) {
            return ValuePicker.Mode.PREFERRED;
        }
        if (attempt <= 1 && !leaf) {
            return ValuePicker.Mode.PREFERRED_WITH_LOOKAHEAD;
        }
        return attempt < 4 || attempt >= ROW_TRIES ? ValuePicker.Mode.RANDOM : ValuePicker.Mode.RANDOM_WITH_LOOKAHEAD;
    }

    /** After a row was retried, moves each of its queues to the next row, so that paired columns stay aligned. */
    private void realignQueues(LoopSchedule schedule, int row) {
        int done = row + 1 - values.startRow(schedule.level(), schedule.level().parent());
        for (var field : schedule.loop.fields()) {
            var queue = state.queues[field.variable().id()];
            if (queue != null
                    && state.preferences
                            .shapeChoice(field.variable())
                            .filter(shapeChoice -> shapeChoice.form() == ColumnForm.GRID)
                            .isEmpty()) {
                queue.taken = done;
            }
        }
    }

    /** Discards the queues of the levels nested in a loop and, if {@code all}, those of the loop itself too. */
    private void dropQueues(NestingLevel level, boolean all) {
        for (var field : state.layout.fields()) {
            var own = field.variable().level();
            if (level.encloses(own) && (all || own != level)) {
                state.queues[field.variable().id()] = null;
            }
        }
    }
}
