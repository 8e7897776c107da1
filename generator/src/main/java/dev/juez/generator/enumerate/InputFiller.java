package dev.juez.generator.enumerate;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.math.BigInteger;
import java.util.List;

/** Fills in an input in the order of its text. The spec determines the bounds and counts, and a subclass the values. */
public abstract class InputFiller {
    public final InputValues values;
    private final InputLayout layout;
    private long rowsLeft;

    public InputFiller(InputLayout layout, long mostRows) {
        this.layout = layout;
        values = layout.newValues();
        rowsLeft = mostRows;
    }

    /** Chooses a field's value, in units, from a non-empty range. */
    public abstract BigInteger value(Field field, IntegerRange range);

    /** Called when a row of a loop begins. {@code number} counts from 0. */
    public void beginRow(Loop loop, int number) {}

    /** Tries to make a broken constraint hold, and returns whether it succeeded. */
    public boolean tryRepair(Constraint constraint) {
        return false;
    }

    /** Fills in the whole input, and returns whether every bound and constraint holds. */
    public final boolean fill() {
        try {
            return fillSteps(layout.root().body());
        } catch (UndefinedValueException e) {
            return false;
        }
    }

    /** Whether {@link #fill} failed because the input had too many rows. */
    final boolean wasTooLarge() {
        return rowsLeft < 0;
    }

    private boolean fillSteps(List<LayoutStep> steps) {
        for (var step : steps) {
            if (!fillStep(step)) {
                return false;
            }
        }
        return true;
    }

    private boolean fillStep(LayoutStep step) {
        if (step instanceof Field field) {
            var range = new IntegerRange(field.least(values), field.most(values));
            if (!range.isEmpty()) {
                values.set(field.variable(), value(field, range));
            }
            return !range.isEmpty();
        }
        if (step instanceof Loop loop) {
            return (loop.length() == null || fillStep(loop.length()))
                    && fillRows(loop, loop.count().evaluateLong(values));
        }
        if (step instanceof LayoutStep.Either either) {
            either.branches().forEach(branch -> values.beginRun(branch.level()));
            return fillStep(either.selector())
                    && fillRows(
                            either.branches()
                                    .get((int) values.get(either.selector().variable())),
                            1);
        }
        return !(step instanceof Constraint constraint)
                || constraint.predicate().holds(values)
                || tryRepair(constraint);
    }

    private boolean fillRows(Loop loop, long count) {
        values.beginRun(loop.level());
        rowsLeft -= Math.max(0, count);
        boolean made = count >= 0 && rowsLeft >= 0;
        for (int number = 0; made && number < count; number++) {
            values.addRow(loop.level());
            beginRow(loop, number);
            made = fillSteps(loop.body());
        }
        return made;
    }
}
