package dev.juez.cluster.worker;

import dev.juez.checker.Reason;

/** The job is malformed or too large, so any worker would refuse it. */
final class JobRejectedException extends RuntimeException {
    private final String code;

    JobRejectedException(String code) {
        super(code);
        this.code = code;
    }

    static void throwUnless(boolean condition, String code) {
        if (!condition) {
            throw new JobRejectedException(code);
        }
    }

    Reason reason() {
        return Reason.of(code);
    }
}
