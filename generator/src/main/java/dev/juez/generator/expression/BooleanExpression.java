package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;

/** An expression that is true or false: a comparison, a property of columns, or a logical combination of those. */
public interface BooleanExpression extends Expression {
    /** Evaluates at the current rows. Throws {@link UndefinedValueException} if a term has no value. */
    boolean test(InputValues values);

    /** Like {@link #test}, but false if a term has no value. */
    default boolean holds(InputValues values) {
        try {
            return test(values);
        } catch (UndefinedValueException e) {
            return false;
        }
    }

    /** Evaluates by interval arithmetic, knowing only a range for each variable. */
    RangeTruth truth(VariableRanges ranges);
}
