package dev.juez.formats.judge;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.files.BadInputException;
import org.jspecify.annotations.Nullable;

/** Ends a command when a run failed because the disk was full, since such a run says nothing about the program. */
public final class FullDiskCheck {
    private static final Reason REASON = Reason.of("machine-full");

    private FullDiskCheck() {}

    /** Returns the entry, or throws if a full disk spoilt any of its runs. */
    public static Report.Entry throwIfDiskFull(Report.Entry entry) {
        throwIfDiskFull(entry.reason());
        entry.cases().forEach(each -> throwIfDiskFull(each.reason()));
        return entry;
    }

    /** Throws if this reason is a full disk. */
    public static void throwIfDiskFull(@Nullable Reason reason) {
        if (REASON.equals(reason)) {
            throw new BadInputException(REASON.message());
        }
    }

    /** Rethrows a failure that was caused by a full disk. */
    public static void throwIfDiskFull(BadInputException failure) {
        if (failure.reason().key().equals(REASON.message().key())) {
            throw failure;
        }
    }
}
