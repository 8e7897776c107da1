package dev.juez.web.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.util.Locale;

/** What the teacher drops on the page. Each kind has a folder of its own in the assignment's grading folder. */
public enum UploadKind {
    DOWNLOADS(4L << 30),
    ROSTERS(32L << 20);

    private final long mostBytes;

    UploadKind(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Refuses a file that is over this kind's limit. */
    public void requireFits(String name, long bytes) {
        if (bytes > mostBytes) {
            throw new BadInputException(Message.of("web", "too-large", name, mostBytes >> 20));
        }
    }
}
