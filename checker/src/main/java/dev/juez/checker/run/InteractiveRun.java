package dev.juez.checker.run;

import dev.juez.files.concurrent.ThreadPool;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs a program and its interactor, joined by two pipes. The program sees the end of its input as soon as the
 * interactor closes its output. The interactor sees the end of its own only after the program's result has been noted.
 * juez holds both pipes open for reading, so neither side dies of a closed pipe.
 */
public final class InteractiveRun {
    private static final long POLL_MILLIS = 20;

    private final NamedPipePool.Pair pipes;
    private final CountDownLatch programEnded = new CountDownLatch(1);
    private final CountDownLatch interactorEnded = new CountDownLatch(1);
    private final CountDownLatch interactorStoppedWriting = new CountDownLatch(1);

    /**
     * How both sides ended.
     *
     * @param interactorWasFirst whether it closed its output without knowing that the program had ended
     */
    public record Outcome(RunResult program, RunResult interactor, boolean interactorWasFirst) {}

    public InteractiveRun(NamedPipePool.Pair pipes) {
        this.pipes = pipes;
    }

    /**
     * Runs both sides to their ends.
     *
     * @param grace how long, given the program's result, the interactor is left unaware of it
     */
    public Outcome run(Supplier<RunResult> program, Supplier<RunResult> interactor, Function<RunResult, Duration> grace)
            throws IOException {
        var interactorsInput = openBothEnds(pipes.fromProgram());
        try (var fromProgram = new FileInputStream(pipes.fromProgram().toFile())) {
            var interactorRun = ThreadPool.startAlone(() -> runInteractor(interactor, fromProgram));
            // Opening waits for a writer, so the program starts only once the interactor has its end of the pipe.
            try (var toProgram = new FileInputStream(pipes.toProgram().toFile())) {
                var watcher = ThreadPool.startAlone(() -> watchInteractorsOutput(toProgram));
                RunResult result;
                boolean interactorWasFirst;
                try {
                    result = program.get();
                    programEnded.countDown();
                    long millis = Math.max(POLL_MILLIS, grace.apply(result).toMillis());
                    interactorWasFirst = interactorEnded.getCount() == 0
                            || interactorStoppedWriting.await(millis, TimeUnit.MILLISECONDS);
                } finally {
                    programEnded.countDown();
                    interactorsInput.close();
                    releaseReadersUntil(interactorEnded, pipes.fromProgram());
                }
                var outcome = new Outcome(result, ThreadPool.awaitIo(interactorRun), interactorWasFirst);
                ThreadPool.awaitIo(watcher);
                return outcome;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            interactorsInput.close();
        }
    }

    /**
     * Runs the interactor, and then discards what the program still writes, since a full pipe would block the program.
     */
    private RunResult runInteractor(Supplier<RunResult> interactor, InputStream fromProgram)
            throws IOException, InterruptedException {
        try {
            return interactor.get();
        } finally {
            interactorEnded.countDown();
            while (!programEnded.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                openBothEnds(pipes.toProgram()).close();
                var unused = fromProgram.read(new byte[fromProgram.available()]);
            }
        }
    }

    /** Reads in the program's place once it has ended, to learn whether the interactor's output has ended too. */
    private long watchInteractorsOutput(InputStream toProgram) throws IOException, InterruptedException {
        releaseReadersUntil(programEnded, pipes.toProgram());
        long unread = toProgram.transferTo(OutputStream.nullOutputStream());
        interactorStoppedWriting.countDown();
        return unread;
    }

    /** A process that opens a pipe after its last writer has gone would wait for ever, unless a writer comes and goes. */
    private static void releaseReadersUntil(CountDownLatch readerEnded, Path pipe)
            throws IOException, InterruptedException {
        while (!readerEnded.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            openBothEnds(pipe).close();
        }
    }

    /** Opens a pipe for both reading and writing, which never blocks. */
    private static RandomAccessFile openBothEnds(Path pipe) throws IOException {
        return new RandomAccessFile(pipe.toFile(), "rw");
    }
}
