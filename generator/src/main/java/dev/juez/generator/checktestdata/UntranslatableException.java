package dev.juez.generator.checktestdata;

/** Thrown when checktestdata cannot express a part of the spec exactly. */
final class UntranslatableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UntranslatableException() {
        super(null, null, false, false);
    }

    static void throwUnless(boolean translatable) {
        if (!translatable) {
            throw new UntranslatableException();
        }
    }
}
