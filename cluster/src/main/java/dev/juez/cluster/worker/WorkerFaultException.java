package dev.juez.cluster.worker;

import dev.juez.checker.Reason;
import dev.juez.files.BadInputException;
import java.io.IOException;

/** This machine failed at a job that another worker could do, as when its disk is full. */
final class WorkerFaultException extends RuntimeException {
    private final transient Reason reason;

    WorkerFaultException(Reason reason) {
        super(reason.code());
        this.reason = reason;
    }

    /** The reason for a file that could not be written. */
    static Reason diskFaultReason(Exception failure) {
        var cause = failure instanceof BadInputException ? failure.getCause() : failure;
        return cause instanceof IOException io && BadInputException.isDiskFull(io)
                ? Reason.of("machine-full")
                : Reason.of("machine").withDetail(failure.getMessage());
    }

    Reason reason() {
        return reason;
    }
}
