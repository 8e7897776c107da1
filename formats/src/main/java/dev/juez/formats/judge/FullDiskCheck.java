package dev.juez.formats.judge;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.files.BadInputException;
import org.jspecify.annotations.Nullable;

/** A run that a full disk spoilt tells nothing of its program or its checker, so no conclusion is drawn from it. */
public final class FullDiskCheck {
    private static final Reason REASON = Reason.of("machine-full");

    private FullDiskCheck() {}

    /** The entry, unless a full disk spoilt any of it. */
    public static Report.Entry throwIfDiskFull(Report.Entry entry) {
        throwIfDiskFull(entry.reason());
        entry.cases().forEach(each -> throwIfDiskFull(each.reason()));
        return entry;
    }

    /** Ends the command if this is the reason. */
    public static void throwIfDiskFull(@Nullable Reason reason) {
        if (REASON.equals(reason)) {
            throw new BadInputException(REASON.message());
        }
    }

    /** Passes on a failure that has that reason. */
    public static void throwIfDiskFull(BadInputException failure) {
        if (failure.reason().key().equals(REASON.message().key())) {
            throw failure;
        }
    }
}
