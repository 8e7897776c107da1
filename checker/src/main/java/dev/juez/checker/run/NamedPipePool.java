package dev.juez.checker.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;

/** Lends pairs of named pipes. A pipe loses its content once nobody holds it open, so a pair can be reused. */
public final class NamedPipePool {
    private final ScratchFolder scratch;
    private final Deque<Path> spare = new ConcurrentLinkedDeque<>();

    public NamedPipePool(ScratchFolder scratch) {
        this.scratch = scratch;
    }

    /** Borrows a pair, which the caller must close. */
    public Pair borrow() throws IOException {
        var folder = spare.pollFirst();
        if (folder == null) {
            folder = scratch.newFolder();
            var command = new CommandLine("mkfifo").addArgument("to").addArgument("from");
            DefaultExecutor.builder().setWorkingDirectory(folder).get().execute(command);
        }
        return new Pair(folder);
    }

    /** One pipe to a program, and one from it. */
    public final class Pair implements AutoCloseable {
        private final Path folder;

        private Pair(Path folder) {
            this.folder = folder;
        }

        /** What the program reads. */
        public Path toProgram() {
            return folder.resolve("to");
        }

        /** What the program writes. */
        public Path fromProgram() {
            return folder.resolve("from");
        }

        @Override
        public void close() {
            // After an interruption, a process may still be using them.
            if (!Thread.currentThread().isInterrupted()) {
                spare.addFirst(folder);
            }
        }
    }
}
