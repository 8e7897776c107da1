package dev.juez.classroom.download;

import dev.juez.checker.Reason;
import dev.juez.files.Message;

/** How many more files and bytes may be unpacked. */
final class UnpackingBudget {
    private final long mostFiles;
    private final long mostMiB;
    private long files;
    private long bytes;

    /** Counted apart, because a 7z or a tar must be decompressed whole, with the files that are then ignored. */
    private long repackBytes;

    private UnpackingBudget(long files, long bytes) {
        this.files = files;
        this.bytes = bytes;
        repackBytes = bytes;
        mostFiles = files;
        mostMiB = bytes >> 20;
    }

    static UnpackingBudget forDownload() {
        return new UnpackingBudget(100_000, 4L << 30);
    }

    /** The budget of one zip inside the download, shared with the zips nested in it. */
    static UnpackingBudget forNestedZip() {
        return new UnpackingBudget(5_000, 256L << 20);
    }

    /** A new budget with the files and bytes that this one has left. */
    UnpackingBudget remainder() {
        return new UnpackingBudget(files, bytes);
    }

    /** Returns false, and takes nothing, if they do not fit. */
    boolean take(long moreFiles, long moreBytes) {
        if (moreFiles > files || moreBytes > bytes) {
            return false;
        }
        files -= moreFiles;
        bytes -= moreBytes;
        return true;
    }

    long repackBytesLeft() {
        return repackBytes;
    }

    void takeRepackBytes(long count) {
        repackBytes -= count;
    }

    /** Why a zip in the download is refused. */
    Reason zipTooLarge() {
        return Reason.of("zip-size", mostFiles + " / " + mostMiB + " MiB");
    }

    /** Why the whole download is refused. */
    Message downloadTooLarge() {
        return Message.of("classroom", "download.too-large", mostFiles, mostMiB);
    }
}
