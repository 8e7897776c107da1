package dev.juez.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.source.tree.TreeParser;
import dev.juez.source.usage.UsageRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs {@link ParserMain}, since a student's text can crash or stall the parser. It is started again after a failure. */
final class ParserProcess implements AutoCloseable {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private final JsonMapper json = new JsonMapper();
    private final ScratchFolder scratch;
    private @Nullable Process process;

    ParserProcess(Path scratchParent) {
        scratch = ScratchFolder.createIn(scratchParent);
    }

    /** @throws IOException if the child cannot start, crashes or takes too long */
    ParserMain.Reply analyse(UsageRequest request) throws IOException {
        var child = process == null ? start() : process;
        process = child;
        var exchange = new FutureTask<>(() -> {
            var out = child.outputWriter(UTF_8);
            out.write(json.writeValueAsString(request) + "\n");
            out.flush();
            return json.readValue(child.inputReader(UTF_8).readLine(), ParserMain.Reply.class);
        });
        var thread = new Thread(exchange, "juez-parser");
        thread.setDaemon(true);
        thread.start();
        try {
            return exchange.get(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            stop();
            throw new IOException(e);
        } catch (InterruptedException e) {
            // The child still owes this reply, which must not be taken for the next program's.
            stop();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Process start() throws IOException {
        var folder = scratch.newFolder();
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-Xss16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                // The JVM's own warnings would go to the output, among the replies.
                "-Xlog:disable",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + folder.resolve("crash.log"),
                "-D" + TreeParser.LIBRARY_FOLDER_PROPERTY + "=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                ParserMain.class.getName());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    private void stop() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
            process = null;
        }
    }

    @Override
    public void close() {
        stop();
        scratch.close();
    }
}
