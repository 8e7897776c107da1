package dev.juez.formats.omegaup;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.formats.export.PackageFiles;

/** Checks an export against the limits of omegaUp's server. */
final class OmegaUpLimits {
    /** Of the files unpacked. */
    private static final long TOO_MANY_BYTES = 200L << 20;

    private static final int MOST_ENTRIES = 10_000;

    /** The server adds two files of its own, and drops the test plan. */
    private static final int ADDED_ENTRIES = 1;

    private OmegaUpLimits() {}

    static void require(PackageFiles packageFiles) {
        int entries = packageFiles.entries() + ADDED_ENTRIES;
        if (entries > MOST_ENTRIES) {
            throw new BadInputException(Message.of("formats", "export.omegaup-files", entries, MOST_ENTRIES));
        }
        long bytes = packageFiles.bytes();
        if (bytes >= TOO_MANY_BYTES) {
            throw new BadInputException(
                    Message.of("formats", "export.omegaup-size", bytes >> 20, TOO_MANY_BYTES >> 20));
        }
    }
}
