package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Await;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A juez in a process of its own, with all that it has printed. */
record Running(Process process, Path out, Path err) {
    /** The bit of SIGUSR1 in a mask of signals. */
    private static final Pattern CATCHES_USR1 = Pattern.compile("SigCgt:\\s*\\w*[2367abef]\\w\\w\n");

    String said() {
        return TextFiles.read(out) + TextFiles.read(err);
    }

    Running awaitSaying(String words) throws IOException {
        Await.until(this, () -> !process.isAlive() || said().contains(words));
        assertThat(said()).contains(words);
        return this;
    }

    int exit() throws IOException {
        Await.until(this, () -> !process.isAlive());
        assertThat(said()).doesNotContain(RabbitNode.PASSWORD, "Exception in thread");
        return process.exitValue();
    }

    /** The entries of a grader's report, once it has ended with this code. */
    List<Report.Entry> entries(int exit) throws IOException {
        assertThat(exit()).as(said()).isEqualTo(exit);
        return Report.read(out).submissions();
    }

    /** A worker's, once it is ready. */
    String name() throws IOException {
        return awaitSaying("is ready").said().replaceFirst("(?s).*Worker (\\S+) is ready.*", "$1");
    }

    /** How many jobs a worker has finished. */
    long graded() {
        return said().lines().filter(line -> line.startsWith("graded:")).count();
    }

    /** The {@link Lab#HELD} programs that wait in a worker's sandbox. */
    List<ProcessHandle> held() {
        return process.descendants().filter(Running::isHeld).toList();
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
    Running awaitHolding() throws IOException {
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

    /** Ends it with no chance to tidy up. */
    void kill() {
        var started = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public String toString() {
        return "a juez that has said:\n" + said();
    }
}
