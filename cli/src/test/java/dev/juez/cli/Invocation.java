package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.testing.Jvm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** One run of the command in this process, with what it printed. */
record Invocation(int exit, String out, String err) {
    static Invocation of(Object... arguments) {
        return in(Map.of("LANG", "C"), "", arguments);
    }

    static Invocation in(Map<String, String> environment, String terminals, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Juez.run(Stream.of(arguments).map(Object::toString).toList(), environment, out, err, terminals);
        return new Invocation(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** One in a process of its own, with these options for the JVM, started through the command {@code through}. */
    static Invocation apart(List<String> through, List<String> options, Object... arguments)
            throws IOException, InterruptedException {
        var command = new ArrayList<>(through);
        command.addAll(Jvm.command(options, Juez.class, arguments));
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        var process = builder.start();
        var out = new FutureTask<>(() -> new String(process.getInputStream().readAllBytes(), UTF_8));
        new Thread(out).start();
        var err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        try {
            return new Invocation(process.waitFor(), out.get(), err);
        } catch (ExecutionException e) {
            throw new IOException(e);
        }
    }
}
