package dev.juez.cluster.worker;

import dev.juez.checker.Reason;

/** A job that no worker would take. */
final class Rejection extends RuntimeException {
    private final String code;

    Rejection(String code) {
        super(code);
        this.code = code;
    }

    static void unless(boolean condition, String code) {
        if (!condition) {
            throw new Rejection(code);
        }
    }

    Reason reason() {
        return Reason.of(code);
    }
}
