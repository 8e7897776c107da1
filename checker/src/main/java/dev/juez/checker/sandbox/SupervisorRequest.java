package dev.juez.checker.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.run.ForkRequest;
import dev.juez.checker.run.RunRequest;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A run as {@code request.c} reads it. */
final class SupervisorRequest {
    private static final Charset OF_PATHS = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    private final StringBuilder words = new StringBuilder(2048);

    private SupervisorRequest(
            RunRequest run, List<String> command, Duration cpu, long memoryBytes, SystemPaths systemPaths) {
        long microseconds = cpu.toNanos() / 1000;
        add(microseconds);
        add(microseconds + RunRequest.SLEEP_ALLOWANCE.plus(run.extraWait()).toNanos() / 1000);
        // Only a machine that is all but stalled keeps a program waiting for this long.
        add(20 * microseconds + 30_000_000);
        add(memoryBytes);
        add(run.stackBytes());
        add(run.limits().outputBytes());
        add(run.folderBytes());
        add(run.threads());
        add(run.permissions().mayFork() ? 1 : 0);
        add(run.folder());
        add(run.input() == null ? "/dev/null" : run.input());
        add(run.outputs().get(0));
        addAll(command);
        addEnvironment(run.environment());
        addAll(systemPaths.readable(run));
        addAll(systemPaths.writable(run));
    }

    static SupervisorRequest fresh(RunRequest run, SystemPaths systemPaths) {
        var limits = run.limits();
        var request = new SupervisorRequest(run, run.command(), limits.time(), limits.memoryBytes(), systemPaths);
        request.addAll(List.of());
        return request;
    }

    /** @param scratch the folder that holds the files of every run */
    static SupervisorRequest forked(
            RunRequest run, ForkRequest fork, Path library, Path scratch, SystemPaths systemPaths) {
        var server = fork.server();
        var request = new SupervisorRequest(run, fork.command(), fork.cpu(), fork.extraMemoryBytes(), systemPaths);
        request.addAll(Stream.concat(server.command().stream(), Stream.of(library.toString()))
                .toList());
        request.addEnvironment(server.environment());
        request.addAll(systemPaths.readableByServer(run));
        request.add(server.folder());
        request.add(scratch);
        return request;
    }

    private void addEnvironment(Map<String, String> environment) {
        add(environment.size());
        environment.forEach((name, value) -> add(name + "=" + value));
    }

    private void add(Object word) {
        var text = word.toString();
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException("a command, path or variable holds a NUL");
        }
        words.append(text).append('\0');
    }

    private void addAll(List<?> list) {
        add(list.size());
        list.forEach(this::add);
    }

    byte[] bytes() {
        var body = words.toString().getBytes(OF_PATHS.equals(US_ASCII) ? UTF_8 : OF_PATHS);
        return ByteBuffer.allocate(Integer.BYTES + body.length)
                .putInt(body.length)
                .put(body)
                .array();
    }
}
