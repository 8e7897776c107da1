package dev.juez.benchmark;

import dev.juez.testing.Await;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How grading through a broker scales, and what it costs. Programs sleep, so that two cores can stand for many. */
final class ClusterBenchmark {
    private static final String GRADE = "juez grade --require-accepted --no-cache --time-limit 10 ";
    private static final int MAX_WORKERS = 8;
    private static final int PROGRAMS_PER_WORKER = 20;
    private static final double TARGET = 0.85;

    /** Each of its four cases takes a quarter of a second. */
    private static final String SLEEPER = """
            #include <stdio.h>
            #include <unistd.h>
            int main(void) { usleep(250000); puts("1"); }
            """;

    private final BenchmarkFolder workspace;
    private final RabbitNode broker;
    private final String remotely;
    private final List<Process> workers = new ArrayList<>();

    private ClusterBenchmark(BenchmarkFolder workspace, RabbitNode broker) {
        this.workspace = workspace;
        this.broker = broker;
        remotely = GRADE + "--broker " + broker.address() + " ";
    }

    static List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        try (var broker = new RabbitNode()) {
            var benchmark = new ClusterBenchmark(workspace, broker);
            try {
                return benchmark.rows();
            } finally {
                benchmark.stopWorkersBeyond(0);
            }
        }
    }

    private List<ResultRow> rows() throws IOException {
        // Every program here is ready to run, and a worker would try each compiler first.
        workspace.write(
                "languages.yaml",
                "{c: &no {compiler: absent}, cpp: *no, java: *no, rust: *no,"
                        + " python: &none {runtime: absent}, javascript: *none}");
        workspace.write("nap.c", SLEEPER);
        // Not static, so that it weighs about as much as a source does.
        workspace.runTimed("gcc -O2 -o nap nap.c");
        cases("one", 1);
        cases("four", 4);
        cases("sixty", 60);
        startWorkers(MAX_WORKERS);
        // Measured first because it also warms up the workers, which all load their classes on the same two cores.
        var central = centralCpu();
        var rows = new ArrayList<ResultRow>();
        double oneShare = workspace.runTimed(GRADE + "--jobs 1 four " + sleepers("local", PROGRAMS_PER_WORKER));
        for (int count = MAX_WORKERS; count > 0; count /= 2) {
            stopWorkersBeyond(count);
            rows.add(0, speedUp(count, oneShare));
        }
        rows.add(oneMoreJob());
        rows.add(dataTransfer());
        rows.addAll(central);
        return rows;
    }

    private void stopWorkersBeyond(int count) {
        var spare = workers.subList(count, workers.size());
        spare.forEach(Process::destroy);
        spare.forEach(worker -> worker.onExit().join());
        spare.clear();
    }

    private void startWorkers(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            workers.add(workspace.start(
                    "exec juez worker --lang en --jobs 1 --no-cache --languages languages.yaml --broker "
                            + broker.address(),
                    "worker-" + i));
        }
        for (int i = 0; i < count; i++) {
            var log = workspace.path("worker-" + i);
            Await.until(log, () -> Files.readString(log).contains("is ready"));
        }
    }

    /**
     * Times the whole command on {@code count} workers. With a linear speed-up it would take {@code oneShare}, the
     * measured time of one worker's programs with no broker.
     */
    private ResultRow speedUp(int count, double oneShare) throws IOException {
        var folder = sleepers("naps-" + count, count * PROGRAMS_PER_WORKER);
        double seconds = workspace.runTimed(remotely + "four " + folder);
        double share = oneShare / seconds;
        return new ResultRow(
                "%d programs that sleep 1 s, %d %s"
                        .formatted(count * PROGRAMS_PER_WORKER, count, count == 1 ? "worker" : "workers"),
                ResultRow.time(seconds),
                ResultRow.time(oneShare) + ", " + PROGRAMS_PER_WORKER + " programs, one job, no broker",
                ResultRow.format("%.0f%% of linear", 100 * share),
                ResultRow.format("%.0f%%: ", 100 * TARGET) + (share >= TARGET ? "met" : "missed"));
    }

    /** Fills a folder with copies of the sleeping program that all differ, and returns the folder's name. */
    private String sleepers(String folder, int count) throws IOException {
        workspace.runTimed("mkdir %s; for i in $(seq %d); do cp nap %1$s/p$i; echo %1$s $i >>%1$s/p$i; done"
                .formatted(folder, count));
        return folder;
    }

    private ResultRow oneMoreJob() throws IOException {
        int few = 100;
        int many = 700;
        var small = "one " + scripts("few", few);
        var large = "one " + scripts("many", many);
        var local = GRADE + "--jobs 1 ";
        var times = workspace.medianSeconds(1, remotely + small, remotely + large, local + small, local + large);
        double remote = (times[1] - times[0]) / (many - few);
        double withoutBroker = (times[3] - times[2]) / (many - few);
        return new ResultRow(
                "One more trivial job, one worker",
                ResultRow.time(remote),
                ResultRow.time(withoutBroker) + ", with no broker",
                ResultRow.time(remote - withoutBroker) + " more",
                "");
    }

    private ResultRow dataTransfer() throws IOException {
        int megabytes = 100;
        workspace.runTimed(
                "mkdir large; echo 1 >large/1.ans; yes 123456789 | head -c " + megabytes + "000000 >large/1.in");
        var work = "large " + scripts("lone", 1);
        var times = workspace.medianSeconds(1, remotely + work, remotely + work);
        return new ResultRow(
                "A case of " + megabytes + " MB, new to a worker",
                ResultRow.time(times[0]),
                ResultRow.time(times[1]) + ", once it has it",
                ResultRow.format("%.0f MB/s", megabytes / (times[0] - times[1])),
                "");
    }

    /**
     * The grader's and the broker's CPU time for each job. More workers do not reduce it, so it bounds a cluster's
     * size.
     */
    private List<ResultRow> centralCpu() throws IOException {
        int few = 40;
        int many = 200;
        var small = cpu(few);
        var large = cpu(many);
        return IntStream.range(0, 2)
                .mapToObj(process -> {
                    double each = (large[process] - small[process]) / (many - few);
                    return new ResultRow(
                            "CPU of the " + (process == 0 ? "grader" : "broker") + " for one more job of 60 cases",
                            ResultRow.time(each),
                            "",
                            ResultRow.format("%.0f jobs a second on one core", 1 / each),
                            "");
                })
                .toList();
    }

    /** The seconds of CPU that the grader and the broker spend on so many jobs. */
    private double[] cpu(int jobs) throws IOException {
        var command = remotely + "--json report.json sixty " + scripts("busy-" + jobs, jobs);
        var before = broker.cpu();
        workspace.runTimed(command + "; times >times");
        double grader = Pattern.compile("(\\d+)m([\\d.]+)s")
                .matcher(Files.readString(workspace.path("times")))
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        return new double[] {grader, (double) broker.cpu().minus(before).toMillis() / 1000};
    }

    private void cases(String folder, int count) throws IOException {
        for (int i = 1; i <= count; i++) {
            workspace.write(folder + "/" + i + ".in", i + "\n");
            workspace.write(folder + "/" + i + ".ans", "1\n");
        }
    }

    /** A folder of programs that no worker has seen. */
    private String scripts(String folder, int count) throws IOException {
        for (int i = 1; i <= count; i++) {
            workspace.write(folder + "/p" + i, "#!/bin/sh\necho 1 # " + folder + i + "\n");
        }
        return folder;
    }
}
