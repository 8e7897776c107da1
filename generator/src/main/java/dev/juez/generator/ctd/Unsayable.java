package dev.juez.generator.ctd;

/** Checktestdata has no way to say something exactly. */
final class Unsayable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unsayable() {
        super(null, null, false, false);
    }

    static void unless(boolean sayable) {
        if (!sayable) {
            throw new Unsayable();
        }
    }
}
