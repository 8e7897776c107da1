package dev.juez.checker.run;

import dev.juez.checker.Setup;
import dev.juez.files.Content;
import java.io.IOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Lends run directories. Creating and removing one costs more than a small program's run, so clean ones are reused. */
public final class RunDirectoryPool {
    private final ScratchFolder scratch;
    private final boolean reusable;
    private final Deque<RunDirectory> spare = new ConcurrentLinkedDeque<>();

    /** Work that uses a run directory. */
    public interface DirectoryTask<T> {
        T runIn(RunDirectory directory) throws IOException;
    }

    /** Directories are reused only with a sandbox, which ensures that no process is left that could write in them. */
    public RunDirectoryPool(ScratchFolder scratch, Runner runner) {
        this.scratch = scratch;
        reusable = runner.isSandboxed();
    }

    /** The folder that holds the directories. */
    public ScratchFolder scratch() {
        return scratch;
    }

    /** Does work in a directory that has this input, and nothing from any other run. */
    public <T> T withDirectory(Content input, Setup.Streams streams, DirectoryTask<T> directoryTask)
            throws IOException {
        var used = spare.pollFirst();
        if (used != null && !used.streams().equals(streams)) {
            used.close();
            used = null;
        }
        var directory = used == null ? RunDirectory.prepare(scratch, input, streams) : used;
        boolean kept = false;
        try {
            if (used != null) {
                directory.replaceInput(input);
            }
            var result = directoryTask.runIn(directory);
            kept = reusable && directory.isUntouched() && spare.offerFirst(directory);
            return result;
        } finally {
            if (!kept) {
                directory.close();
            }
        }
    }
}
