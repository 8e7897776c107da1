package dev.juez.checker.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.jspecify.annotations.Nullable;

/**
 * One run through commons-exec. Its own pumps and watchdog are not used: a pump neither caps a stream nor survives a
 * grandchild that holds it, and the watchdog only asks the direct child to stop.
 */
final class PortableProcess extends DefaultExecutor implements ExecuteStreamHandler {
    private static final long POLL_MILLIS = 10;

    private final RunRequest run;
    private final boolean wrapped;
    private final BooleanSupplier cancelled;
    private final StandardErrorReader errors = new StandardErrorReader();
    private volatile @Nullable Process process;
    private long startNanos;
    private Duration wall = Duration.ZERO;

    @SuppressWarnings("deprecation") // The builder that replaces this constructor cannot make a subclass.
    PortableProcess(RunRequest run, boolean wrapped, BooleanSupplier cancelled) {
        this.run = run;
        this.wrapped = wrapped;
        this.cancelled = cancelled;
    }

    /** Runs the command to its end or to a limit, and gives its exit status. */
    int complete(List<String> command) throws IOException {
        var line = new CommandLine(command.get(0));
        command.stream().skip(1).forEach(argument -> line.addArgument(argument, false));
        setExitValues(null);
        setStreamHandler(this);
        checkNotCancelled();
        int status = execute(line, run.environment());
        checkNotCancelled();
        return status;
    }

    Duration wall() {
        return wall;
    }

    String errorOutput() {
        return errors.text();
    }

    Optional<RunEnding.Resource> limitPassed() {
        for (var output : run.outputs()) {
            if (size(output) > run.limits().outputBytes()) {
                return Optional.of(RunEnding.Resource.OUTPUT);
            }
        }
        return wall.compareTo(run.limits().time()) > 0 ? Optional.of(RunEnding.Resource.TIME) : Optional.empty();
    }

    void kill() {
        var started = process;
        if (started != null) {
            ProcessTrees.kill(started, wrapped);
        }
    }

    @Override
    protected Process launch(CommandLine line, Map<String, String> environment, Path unused) throws IOException {
        var builder = new ProcessBuilder(line.toStrings())
                .directory(run.folder().toFile())
                .redirectOutput(run.outputs().get(0).toFile());
        var input = run.input();
        if (input != null) {
            builder.redirectInput(input.toFile());
        }
        builder.environment().clear();
        builder.environment().putAll(environment);
        var started = builder.start();
        startNanos = System.nanoTime();
        process = started;
        return started;
    }

    @Override
    public void setProcessInputStream(OutputStream unused) throws IOException {
        unused.close();
    }

    @Override
    public void setProcessOutputStream(InputStream redirected) {}

    @Override
    public void setProcessErrorStream(InputStream stream) {
        errors.start(stream);
    }

    /** Watches the process until it is gone. */
    @Override
    public void start() {
        try {
            boolean ended;
            do {
                ended = requireNonNull(process).waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                wall = Duration.ofNanos(System.nanoTime() - startNanos);
            } while (!ended && limitPassed().isEmpty() && !cancelled.getAsBoolean());
        } catch (InterruptedException e) {
            kill();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        kill();
    }

    @Override
    public void stop() {
        if (!errors.awaitEnd()) {
            // Something that left the process group still holds the pipe.
            ProcessTrees.killWorkingIn(run.folder());
            errors.awaitEnd();
        }
    }

    private void checkNotCancelled() {
        if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private static long size(Path file) {
        try {
            return Files.exists(file) ? Files.size(file) : 0;
        } catch (IOException e) {
            return 0;
        }
    }
}
