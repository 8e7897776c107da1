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
record CommandRun(int exit, String out, String err) {
    static CommandRun of(Object... arguments) {
        return withEnvironment(Map.of("LANG", "C"), "", arguments);
    }

    static CommandRun withEnvironment(Map<String, String> environment, String terminals, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Juez.run(Stream.of(arguments).map(Object::toString).toList(), environment, out, err, terminals);
        return new CommandRun(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A program that reads the variables of its first input line and prints a value. It starts faster than Python. */
    static String shellProgram(String variables, String printed) {
        return "#!/bin/sh\nread " + variables + "\necho " + printed + "\n";
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Runs the command in a new JVM with these options, started through the command prefix {@code through}. */
    static CommandRun inOwnJvm(List<String> through, List<String> options, Object... arguments)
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
            return new CommandRun(process.waitFor(), out.get(), err);
        } catch (ExecutionException e) {
            throw new IOException(e);
        }
    }
}
