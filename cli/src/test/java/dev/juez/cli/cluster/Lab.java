package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.cli.Juez;
import dev.juez.testing.Await;
import dev.juez.testing.Jvm;
import dev.juez.testing.Needs;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Graders and workers as real processes, around one broker that all tests share. Closing it kills them. */
final class Lab implements AutoCloseable {
    static final String RIGHT = "print(2 * int(input()))\n";
    static final String WRONG = "print(int(input()) + 1)\n";

    /** A right program that answers only when it is {@linkplain Running#release released}. */
    static final String HELD = """
            import os, signal, time
            n = int(input())
            def answer(*_):
                signal.signal(signal.SIGUSR1, signal.SIG_IGN)
                print(2 * n, flush=True)
                os._exit(0)
            signal.signal(signal.SIGUSR1, answer)
            while True:
                time.sleep(0.05)
            """;

    /** A worker tries each language that it has when it starts, so these have few. */
    private static final String ONLY_PYTHON = """
            c: {compiler: absent}
            cpp: {compiler: absent}
            java: {compiler: absent}
            javascript: {runtime: absent}
            rust: {compiler: absent}
            """;

    private static @Nullable RabbitNode shared;

    final RabbitNode broker;
    private final Path folder;
    private final List<Running> started = new ArrayList<>();

    Lab(Path folder) throws IOException {
        Needs.that(Files.isExecutable(RabbitNode.SCRIPTS.resolve("rabbitmq-server")), "RabbitMQ is not installed");
        Needs.programs("python3", "openssl", "setsid", "epmd");
        this.folder = folder;
        broker = sharedBroker();
        write("doble/problem.yaml", "limits: {time_limit: 100}\n");
        write("doble/data/secret/1.in", "21\n");
        write("doble/data/secret/1.ans", "42\n");
    }

    private static synchronized RabbitNode sharedBroker() throws IOException {
        if (shared == null) {
            var node = new RabbitNode();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    node.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }));
            shared = node;
        }
        shared.revive();
        return shared;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** A command that is yet to start, on a machine with this name, whose cache and temporary folder are its own. */
    ProcessBuilder juez(String machine, String... arguments) throws IOException {
        var temporary = Files.createDirectories(path(machine + "/tmp"));
        // Loading classes is most of what these short processes do.
        var options = List.of(
                "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Djava.io.tmpdir=" + temporary);
        var builder = new ProcessBuilder(Jvm.command(options, Juez.class)).directory(folder.toFile());
        builder.command().addAll(List.of(arguments));
        var environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("HOME", path(machine).toString());
        environment.put("JUEZ_BROKER", broker.address());
        return builder;
    }

    Running start(ProcessBuilder command) throws IOException {
        var out = path(started.size() + ".stdout");
        var err = path(started.size() + ".stderr");
        var running = new Running(
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
        started.add(running);
        return running;
    }

    /** A worker for one Python job at a time, but for these rows of its language file. */
    ProcessBuilder workerWith(String... rows) throws IOException {
        var machine = "machine-" + started.size();
        var kept = ONLY_PYTHON
                .lines()
                .filter(usual -> Stream.of(rows).noneMatch(row -> row.startsWith(usual.replaceFirst(" .*", ""))));
        write(
                machine + "/.config/juez/languages.yaml",
                Stream.concat(kept, Stream.of(rows)).collect(Collectors.joining("\n")));
        return juez(machine, "worker", "--jobs", "1");
    }

    Running worker() throws IOException {
        return start(workerWith());
    }

    /** Starts grading, with the report on standard output. */
    Running grade(String... arguments) throws IOException {
        var command = juez("teacher", "grade", "--json", "-");
        command.command().addAll(List.of(arguments));
        return start(command);
    }

    /** Lets every held program answer until this grader is done, and gives its entries. */
    List<Report.Entry> finish(Running grader) throws IOException {
        Await.until(grader, () -> {
            for (var each : started) {
                each.release();
            }
            return !grader.process().isAlive();
        });
        return grader.entries(0);
    }

    @Override
    public void close() {
        started.forEach(Running::kill);
        assertThat(started)
                .allSatisfy(each -> assertThat(each.said()).doesNotContain(RabbitNode.PASSWORD, "Exception in thread"));
    }
}
