package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Await;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A worker or a grader in its own process, with the files that hold what it prints. */
record ChildProcess(Process process, Path out, Path err) {
    /** The bit of SIGUSR1 in a mask of signals. */
    private static final Pattern CATCHES_USR1 = Pattern.compile("SigCgt:\\s*\\w*[2367abef]\\w\\w\n");

    String output() {
        return TextFiles.read(out) + TextFiles.read(err);
    }

    ChildProcess awaitOutput(String words) throws IOException {
        Await.until(this, () -> !process.isAlive() || output().contains(words));
        assertThat(output()).contains(words);
        return this;
    }

    int exit() throws IOException {
        Await.until(this, () -> !process.isAlive());
        assertThat(output()).doesNotContain(RabbitNode.PASSWORD, "Exception in thread");
        return process.exitValue();
    }

    /** Waits until a worker is ready, and returns its name. */
    String name() throws IOException {
        return awaitOutput("is ready").output().replaceFirst("(?s).*Worker (\\S+) is ready.*", "$1");
    }

    /** How many jobs a worker has finished. */
    long graded() {
        return output().lines().filter(line -> line.startsWith("graded:")).count();
    }

    /** The {@link TestCluster#HELD} programs that wait in a worker's sandbox. */
    List<ProcessHandle> held() {
        return process.descendants().filter(ChildProcess::isHeld).toList();
    }

    private static boolean isHeld(ProcessHandle program) {
        try {
            var status = Files.readString(Path.of("/proc/" + program.pid() + "/status"));
            return status.startsWith("Name:\tpython")
                    && CATCHES_USR1.matcher(status).find();
        } catch (IOException ended) {
            return false;
        }
    }

    /** Waits until a worker is in the middle of such a job. */
    ChildProcess awaitHolding() throws IOException {
        Await.until(this, () -> !held().isEmpty());
        return this;
    }

    /** Lets those programs answer. */
    void release() throws IOException {
        for (var program : held()) {
            signal("USR1", program);
        }
    }

    void signal(String name) throws IOException {
        signal(name, process.toHandle());
    }

    private static void signal(String name, ProcessHandle target) throws IOException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + target.pid())
                .start()
                .onExit()
                .join();
    }

    /** Kills the process and its children, with no chance to clean up. */
    void kill() {
        var started = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public String toString() {
        return "a process that has printed:\n" + output();
    }
}
