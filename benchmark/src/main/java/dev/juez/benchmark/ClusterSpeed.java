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
final class ClusterSpeed {
    private static final String GRADE = "juez grade --require-accepted --no-cache --time-limit 10 ";
    private static final int MOST_WORKERS = 8;
    private static final int EACH = 20;
    private static final double TARGET = 0.85;

    /** Each of its four cases takes a quarter of a second. */
    private static final String NAP = """
            #include <stdio.h>
            #include <unistd.h>
            int main(void) { usleep(250000); puts("1"); }
            """;

    private final Workspace here;
    private final RabbitNode broker;
    private final String remotely;
    private final List<Process> workers = new ArrayList<>();

    private ClusterSpeed(Workspace here, RabbitNode broker) {
        this.here = here;
        this.broker = broker;
        remotely = GRADE + "--broker " + broker.address() + " ";
    }

    static List<Figure> measure(Workspace here) throws IOException {
        try (var broker = new RabbitNode()) {
            var lab = new ClusterSpeed(here, broker);
            try {
                return lab.figures();
            } finally {
                lab.keepOnly(0);
            }
        }
    }

    private List<Figure> figures() throws IOException {
        // Every program here is ready to run, and a worker would try each compiler first.
        here.write(
                "languages.yaml",
                "{c: &no {compiler: absent}, cpp: *no, java: *no, rust: *no,"
                        + " python: &none {runtime: absent}, javascript: *none}");
        here.write("nap.c", NAP);
        // Not static, so that it weighs about as much as a source does.
        here.seconds("gcc -O2 -o nap nap.c");
        cases("one", 1);
        cases("four", 4);
        cases("sixty", 60);
        hire(MOST_WORKERS);
        // First, since it also warms the workers, which here would all load their classes on the same two cores.
        var central = centralCpu();
        var figures = new ArrayList<Figure>();
        for (int count = MOST_WORKERS; count > 0; count /= 2) {
            keepOnly(count);
            figures.add(0, speedUp(count));
        }
        figures.add(oneMoreJob());
        figures.add(data());
        figures.addAll(central);
        return figures;
    }

    private void keepOnly(int count) {
        var spare = workers.subList(count, workers.size());
        spare.forEach(Process::destroy);
        spare.forEach(worker -> worker.onExit().join());
        spare.clear();
    }

    private void hire(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            workers.add(here.start(
                    "exec juez worker --lang en --jobs 1 --no-cache --languages languages.yaml --broker "
                            + broker.address(),
                    "worker-" + i));
        }
        for (int i = 0; i < count; i++) {
            var log = here.path("worker-" + i);
            Await.until(log, () -> Files.readString(log).contains("is ready"));
        }
    }

    /** The whole command is timed, start and all, against workers that lose no time at all. */
    private Figure speedUp(int count) throws IOException {
        var folder = "naps-" + count;
        here.seconds("mkdir %s; for i in $(seq %d); do cp nap %1$s/p$i; echo %1$s $i >>%1$s/p$i; done"
                .formatted(folder, count * EACH));
        double seconds = here.seconds(remotely + "four " + folder);
        double share = EACH / seconds;
        return new Figure(
                "%d programs that sleep 1 s, %d %s".formatted(count * EACH, count, count == 1 ? "worker" : "workers"),
                Figure.time(seconds),
                EACH + " s, a linear speed-up",
                Figure.format("%.0f%% of linear", 100 * share),
                Figure.format("%.0f%%: ", 100 * TARGET) + (share >= TARGET ? "met" : "missed"));
    }

    private Figure oneMoreJob() throws IOException {
        int few = 100;
        int many = 700;
        var small = "one " + scripts("few", few);
        var large = "one " + scripts("many", many);
        var local = GRADE + "--jobs 1 ";
        var times = here.medians(1, remotely + small, remotely + large, local + small, local + large);
        double there = (times[1] - times[0]) / (many - few);
        double near = (times[3] - times[2]) / (many - few);
        return new Figure(
                "One more trivial job, one worker",
                Figure.time(there),
                Figure.time(near) + ", with no broker",
                Figure.time(there - near) + " more",
                "");
    }

    private Figure data() throws IOException {
        int megabytes = 100;
        here.seconds("mkdir large; echo 1 >large/1.ans; yes 123456789 | head -c " + megabytes + "000000 >large/1.in");
        var work = "large " + scripts("lone", 1);
        var times = here.medians(1, remotely + work, remotely + work);
        return new Figure(
                "A case of " + megabytes + " MB, new to a worker",
                Figure.time(times[0]),
                Figure.time(times[1]) + ", once it has it",
                Figure.format("%.0f MB/s", megabytes / (times[0] - times[1])),
                "");
    }

    /** What cannot be shared out, and so bounds a large lab. */
    private List<Figure> centralCpu() throws IOException {
        int few = 40;
        int many = 200;
        var small = cpu(few);
        var large = cpu(many);
        return IntStream.range(0, 2)
                .mapToObj(who -> {
                    double each = (large[who] - small[who]) / (many - few);
                    return new Figure(
                            "CPU of the " + (who == 0 ? "grader" : "broker") + " for one more job of 60 cases",
                            Figure.time(each),
                            "",
                            Figure.format("%.0f jobs a second on one core", 1 / each),
                            "");
                })
                .toList();
    }

    /** The seconds of CPU that the grader and the broker spend on so many jobs. */
    private double[] cpu(int jobs) throws IOException {
        var command = remotely + "--json report.json sixty " + scripts("busy-" + jobs, jobs);
        var before = broker.cpu();
        here.seconds(command + "; times >times");
        double grader = Pattern.compile("(\\d+)m([\\d.]+)s")
                .matcher(Files.readString(here.path("times")))
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        return new double[] {grader, (double) broker.cpu().minus(before).toMillis() / 1000};
    }

    private void cases(String folder, int count) throws IOException {
        for (int i = 1; i <= count; i++) {
            here.write(folder + "/" + i + ".in", i + "\n");
            here.write(folder + "/" + i + ".ans", "1\n");
        }
    }

    /** A folder of programs that no worker has seen. */
    private String scripts(String folder, int count) throws IOException {
        for (int i = 1; i <= count; i++) {
            here.write(folder + "/p" + i, "#!/bin/sh\necho 1 # " + folder + i + "\n");
        }
        return folder;
    }
}
