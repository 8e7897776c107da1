package dev.juez.checker.run;

import dev.juez.files.Threads;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;

/** Lends pairs of named pipes, by which two runs talk. A pipe that nobody holds forgets what was in it. */
public final class Pipes {
    private static final Duration KNOCKING = Duration.ofMillis(20);

    private final Scratch scratch;
    private final Deque<Path> spare = new ConcurrentLinkedDeque<>();

    public Pipes(Scratch scratch) {
        this.scratch = scratch;
    }

    /** A pair that must be closed. */
    public Line open() throws IOException {
        var folder = spare.pollFirst();
        if (folder == null) {
            folder = scratch.newFolder();
            var command = new CommandLine("mkfifo").addArgument("to").addArgument("from");
            DefaultExecutor.builder().setWorkingDirectory(folder).get().execute(command);
        }
        return new Line(folder);
    }

    /** Both ways between a program and its interactor. */
    public final class Line implements AutoCloseable {
        private final Path folder;
        private final Pipe toProgram;
        private final Pipe fromProgram;

        private Line(Path folder) throws IOException {
            this.folder = folder;
            toProgram = new Pipe(folder.resolve("to"));
            fromProgram = new Pipe(folder.resolve("from"));
        }

        /** What the program reads. */
        public Path toProgram() {
            return toProgram.path;
        }

        /** What it writes. */
        public Path fromProgram() {
            return fromProgram.path;
        }

        /**
         * Runs both sides to their ends. Each sees the other's end only once that has been noted.
         *
         * @param grace how long, given the program's result, the interactor is left unaware of it
         */
        public Talk talk(Supplier<Result> program, Supplier<Result> interactor, Function<Result, Duration> grace)
                throws IOException {
            var programEnded = new CountDownLatch(1);
            var interactorEnded = new CountDownLatch(1);
            var theirs = new FutureTask<>(() -> {
                try {
                    return interactor.get();
                } finally {
                    interactorEnded.countDown();
                    toProgram.endUntil(programEnded, fromProgram);
                }
            });
            Threads.daemon(theirs).start();
            try {
                Result result;
                boolean interactorWasFirst;
                try {
                    result = program.get();
                    interactorWasFirst =
                            interactorEnded.await(grace.apply(result).toNanos(), TimeUnit.NANOSECONDS);
                } finally {
                    programEnded.countDown();
                    fromProgram.endUntil(interactorEnded, toProgram);
                }
                return new Talk(result, theirs.get(), interactorWasFirst);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
        }

        @Override
        public void close() throws IOException {
            toProgram.close();
            fromProgram.close();
            // After an interruption, a side may still be using them.
            if (!Thread.currentThread().isInterrupted()) {
                spare.addFirst(folder);
            }
        }
    }

    /** How both sides ended. */
    public record Talk(Result program, Result interactor, boolean interactorWasFirst) {}

    /** Held at both ends, so that opening it never waits, writing to it never fails, and reading finds no end too soon. */
    private static final class Pipe {
        private final Path path;
        private final RandomAccessFile writer;
        private final InputStream reader;

        Pipe(Path path) throws IOException {
            this.path = path;
            writer = new RandomAccessFile(path.toFile(), "rw");
            reader = new FileInputStream(path.toFile());
        }

        /**
         * Lets the reader see the end. One that has yet to open the pipe waits for a writer, so one keeps coming by.
         * What it still writes back is thrown away, or a full pipe would keep it from ever getting there.
         */
        void endUntil(CountDownLatch readerEnded, Pipe back) throws IOException, InterruptedException {
            writer.close();
            while (!readerEnded.await(KNOCKING.toMillis(), TimeUnit.MILLISECONDS)) {
                new RandomAccessFile(path.toFile(), "rw").close();
                var unused = back.reader.read(new byte[back.reader.available()]);
            }
        }

        void close() throws IOException {
            writer.close();
            reader.close();
        }
    }
}
