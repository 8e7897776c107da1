package dev.juez.checker.run;

import dev.juez.checker.Setup;
import dev.juez.files.Content;
import java.io.IOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Lends desks. Making and removing one costs more than a small program's run, so a clean one serves again. */
public final class RunDirectoryPool {
    private final ScratchFolder scratch;
    private final boolean reusable;
    private final Deque<RunDirectory> spare = new ConcurrentLinkedDeque<>();

    /** What is done at a desk. */
    public interface Work<T> {
        T runIn(RunDirectory desk) throws IOException;
    }

    /** Desks for this runner. Only a program that was contained is known to have left nothing that could write on one. */
    public RunDirectoryPool(ScratchFolder scratch, Runner runner) {
        this.scratch = scratch;
        reusable = runner.contains();
    }

    /** The folder that holds them. */
    public ScratchFolder scratch() {
        return scratch;
    }

    /** Does some work at a desk that has this input, and nothing from any other run. */
    public <T> T withDirectory(Content input, Setup.Streams streams, Work<T> work) throws IOException {
        var used = spare.pollFirst();
        if (used != null && !used.streams().equals(streams)) {
            used.close();
            used = null;
        }
        var desk = used == null ? RunDirectory.prepare(scratch, input, streams) : used;
        boolean kept = false;
        try {
            if (used != null) {
                desk.replaceInput(input);
            }
            var result = work.runIn(desk);
            kept = reusable && desk.isUntouched() && spare.offerFirst(desk);
            return result;
        } finally {
            if (!kept) {
                desk.close();
            }
        }
    }
}
