package dev.juez.checker.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.text.Excerpts;
import dev.juez.files.concurrent.ThreadPool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteException;
import org.apache.commons.exec.ExecuteResultHandler;
import org.apache.commons.exec.ExecuteStreamHandler;

/** One supervisor process, which carries out one run at a time. Closing its input ends it and what it is running. */
final class Supervisor implements AutoCloseable {
    private static final int END_WAIT_SECONDS = 5;
    private static final int PERMISSION = 1;

    private final ProcessStreams processStreams = new ProcessStreams();
    private final OutputStream requests;
    private final InputStream replies;

    /** Where commons-exec hands over the process's streams, and says that it has ended. */
    private static final class ProcessStreams implements ExecuteStreamHandler, ExecuteResultHandler {
        final CompletableFuture<OutputStream> requests = new CompletableFuture<>();
        final CompletableFuture<InputStream> replies = new CompletableFuture<>();
        final CountDownLatch ended = new CountDownLatch(1);
        final Semaphore released = new Semaphore(0);

        @Override
        public void setProcessInputStream(OutputStream stream) {
            requests.complete(stream);
        }

        @Override
        public void setProcessOutputStream(InputStream stream) {
            replies.complete(stream);
        }

        @Override
        public void setProcessErrorStream(InputStream unused) {}

        @Override
        public void start() {}

        /** The streams are closed as soon as this returns, and the last reply may still be unread. */
        @Override
        public void stop() {
            ended.countDown();
            released.acquireUninterruptibly();
        }

        @Override
        public void onProcessComplete(int status) {}

        @Override
        public void onProcessFailed(ExecuteException failure) {
            requests.completeExceptionally(failure);
        }
    }

    Supervisor(Path executable, int newestLandlock) throws IOException {
        var executor = DefaultExecutor.builder()
                .setThreadFactory(ThreadPool::daemon)
                .setExecuteStreamHandler(processStreams)
                .get();
        executor.setExitValues(null);
        executor.execute(
                new CommandLine(executable).addArgument(Integer.toString(newestLandlock)), Map.of(), processStreams);
        try {
            requests = processStreams.requests.join();
            replies = processStreams.replies.join();
        } catch (CompletionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Reads the supervisor's first line, and returns the version of Landlock that it uses. */
    int awaitReady() throws IOException, SandboxUnavailableException {
        var words = line().split(" ", -1);
        if (!words[0].equals("ready")) {
            throw new SandboxUnavailableException("lacks-" + words[1]);
        }
        return Integer.parseInt(words[1]);
    }

    /** Has a process made and restricted, which then waits for {@link #begin}. */
    void prepare(SupervisorRequest request) throws IOException {
        requests.write(request.bytes());
        requests.flush();
    }

    /** Carries out the prepared run. Empty if it was to be forked, and its server cannot do that. */
    Optional<RunResult> begin() throws IOException {
        requests.write(PERMISSION);
        requests.flush();
        var reply = line();
        if (reply.startsWith("failed fork-server")) {
            return Optional.empty();
        }
        if (!reply.startsWith("ended ")) {
            throw new IOException(reply);
        }
        return Optional.of(readResult(reply));
    }

    private RunResult readResult(String reply) throws IOException {
        var words = reply.split(" ", -1);
        var passed = words[1];
        int signal = Integer.parseInt(words[3]);
        var errors = replies.readNBytes(Integer.parseInt(words[8]));
        return new RunResult(
                !passed.isEmpty()
                        ? new RunEnding.OverLimit(RunEnding.Resource.valueOf(passed))
                        : signal > 0
                                ? new RunEnding.Signalled(signal)
                                : new RunEnding.Exited(Integer.parseInt(words[2])),
                microseconds(words[5]),
                Optional.of(new RunResult.Usage(microseconds(words[4]), Long.parseLong(words[6]))),
                words[7].equals("0") ? new String(errors, UTF_8) : Excerpts.joinStartAndEnd(errors));
    }

    private static Duration microseconds(String number) {
        return Duration.ofNanos(1000 * Long.parseLong(number));
    }

    private String line() throws IOException {
        var line = new StringBuilder(64);
        for (int next = replies.read(); next != '\n'; next = replies.read()) {
            if (next < 0) {
                throw new IOException("the supervisor has ended");
            }
            line.append((char) next);
        }
        return line.toString();
    }

    /** Ends the supervisor. Any thread may call this; a thread that is waiting for a run then gets an exception. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        try {
            requests.close();
            var unused = processStreams.ended.await(END_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (IOException e) {
            // It has ended already.
        } catch (InterruptedException e) {
            interrupted = true;
        }
        processStreams.released.release();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
