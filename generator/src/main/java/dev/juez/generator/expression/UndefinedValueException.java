package dev.juez.generator.expression;

/** Thrown when a term has no value: a division by zero, an index out of bounds, or the minimum of an empty list. */
public final class UndefinedValueException extends RuntimeException {
    public UndefinedValueException() {
        super(null, null, false, false);
    }
}
