package dev.juez.checker.build;

import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import java.io.IOException;

/** Why a submission cannot be run: it does not compile, it is no program, or the judge failed. */
public final class CannotRunException extends RuntimeException {
    private final Verdict verdict;
    private final transient Reason reason;

    /** @param verdict {@code CE}, {@code NOT_GRADED} or {@code JE} */
    public CannotRunException(Verdict verdict, Reason reason) {
        super(reason.code());
        this.verdict = verdict;
        this.reason = reason;
    }

    /** The judge could not write its files or start a process. */
    public static CannotRunException machineFailed(IOException cause) {
        return new CannotRunException(
                Verdict.JE,
                BadInputException.isDiskFull(cause)
                        ? Reason.of("machine-full")
                        : Reason.of("machine").withDetail(cause.getMessage()));
    }

    static CannotRunException notGraded(String code, Object subject) {
        return new CannotRunException(Verdict.NOT_GRADED, Reason.of(code, subject));
    }

    public Verdict verdict() {
        return verdict;
    }

    public Reason reason() {
        return reason;
    }
}
