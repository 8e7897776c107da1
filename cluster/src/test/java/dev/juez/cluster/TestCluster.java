package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Report;
import dev.juez.testing.Await;
import dev.juez.testing.Jvm;
import dev.juez.testing.Needs;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Workers as real processes and graders in this one, around a broker that all tests share. Closing it ends them. */
final class TestCluster implements AutoCloseable {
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

    /** A language file that leaves only Python, since a worker tests each of its languages when it starts. */
    private static final String ONLY_PYTHON = """
            c: {compiler: absent}
            cpp: {compiler: absent}
            java: {compiler: absent}
            javascript: {runtime: absent}
            rust: {compiler: absent}
            """;

    /** Long enough that no grader gives up unless its test asks for it. */
    static final Duration PATIENCE = Duration.ofMinutes(10);

    private static @Nullable RabbitNode shared;

    final RabbitNode broker;
    private final Path folder;
    private final List<ChildProcess> started = new ArrayList<>();
    private final List<RunningGrader> graders = new ArrayList<>();

    TestCluster(Path folder) throws IOException {
        RabbitNode.assumeInstalled();
        Needs.programs("python3");
        this.folder = folder;
        broker = sharedBroker();
        write("double/data/secret/1.in", "21\n");
        write("double/data/secret/1.ans", "42\n");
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
        shared.restartIfKilled();
        return shared;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** The command for a JVM on a pretend machine, which has its own home and temporary folder. */
    ProcessBuilder jvm(String machine, Class<?> main, Object... arguments) throws IOException {
        var temporary = Files.createDirectories(path(machine + "/tmp"));
        // Loading classes is most of what these short processes do.
        var options = List.of(
                "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Djava.io.tmpdir=" + temporary);
        var builder = new ProcessBuilder(Jvm.command(options, main, arguments)).directory(folder.toFile());

        var environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("HOME", path(machine).toString());

        return builder;
    }

    ChildProcess start(ProcessBuilder command) throws IOException {
        var out = path(started.size() + ".stdout");
        var err = path(started.size() + ".stderr");
        var childProcess = new ChildProcess(
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
        started.add(childProcess);
        return childProcess;
    }

    /** The command for a worker that runs one job at a time, in Python and in the languages that these rows add. */
    ProcessBuilder workerWith(String... rows) throws IOException {
        return workerAt(broker.address(), rows);
    }

    ProcessBuilder workerAt(String address, String... rows) throws IOException {
        var machine = "machine-" + started.size();
        var kept = ONLY_PYTHON
                .lines()
                .filter(usual -> Stream.of(rows).noneMatch(row -> row.startsWith(usual.replaceFirst(" .*", ""))));
        var languages = write(
                machine + "/languages.yaml",
                Stream.concat(kept, Stream.of(rows)).collect(Collectors.joining("\n")));
        return jvm(machine, WorkerMain.class, languages, address);
    }

    ChildProcess worker() throws IOException {
        return start(workerWith());
    }

    /** The options of a grader with the built-in languages and a cache that all of a test's graders share. */
    JudgeOptions judgeOptions() {
        return JudgeOptions.defaults().withCache(Optional.of(path("teacher/cache")));
    }

    /** Starts grading a program, or a folder of them. */
    RunningGrader grade(String problem, String submissions) throws IOException {
        return grade(problem, submissions, judgeOptions(), PATIENCE);
    }

    RunningGrader grade(String problem, String submissions, JudgeOptions options, Duration patience)
            throws IOException {
        var plain = new Broker(broker.address(), Optional.empty());
        return grade(problem, submissions, new RemoteJudge.Options(plain, options, patience));
    }

    RunningGrader grade(String problem, String submissions, RemoteJudge.Options options) throws IOException {
        var grader = new RunningGrader(options, path(problem), path(submissions));
        graders.add(grader);
        return grader;
    }

    /** Lets every held program answer until this grader is done, and gives its entries. */
    List<Report.Entry> finish(RunningGrader grader) throws IOException {
        Await.until(grader, () -> {
            for (var each : started) {
                each.release();
            }
            return grader.isDone();
        });
        return grader.entries();
    }

    @Override
    public void close() {
        graders.forEach(RunningGrader::close);
        started.forEach(ChildProcess::kill);
        assertThat(graders).allSatisfy(each -> assertThat(each.output()).doesNotContain(RabbitNode.PASSWORD));
        assertThat(started)
                .allSatisfy(
                        each -> assertThat(each.output()).doesNotContain(RabbitNode.PASSWORD, "Exception in thread"));
    }
}
