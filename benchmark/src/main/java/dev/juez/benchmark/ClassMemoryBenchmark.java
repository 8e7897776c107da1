package dev.juez.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Whether the memory of juez and all its processes together, fork servers included, grows with the size of a class. */
final class ClassMemoryBenchmark {
    private static final int FEW_STUDENTS = 30;
    private static final int MANY_STUDENTS = 300;
    private static final int CASES = 10;
    private static final double MOST_GROWTH = 1.2;
    private static final long SAMPLE_PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private ClassMemoryBenchmark() {}

    static List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        GradingBenchmark.cases(workspace, "cases", CASES);
        var rows = new ArrayList<ResultRow>();
        for (var language : List.of(LanguageClassBenchmark.PYTHON, LanguageClassBenchmark.JAVA)) {
            long few = peakMib(workspace, language, FEW_STUDENTS);
            long many = peakMib(workspace, language, MANY_STUDENTS);
            double growth = (double) many / (double) few;
            rows.add(new ResultRow(
                    "Memory of all processes, " + MANY_STUDENTS + " " + language.kind() + " × " + CASES + " cases",
                    many + " MiB",
                    few + " MiB, " + FEW_STUDENTS + " programs",
                    ResultRow.format("%.2f× as much", growth),
                    "at most " + MOST_GROWTH + "×: " + (growth <= MOST_GROWTH ? "met" : "missed")));
        }
        return rows;
    }

    private static long peakMib(BenchmarkFolder workspace, LanguageClassBenchmark language, int students)
            throws IOException {
        var folder = language.fileName() + students;
        language.writeClass(workspace, folder, students);
        var command = BenchmarkFolder.SMALL_HEAP + "juez grade --require-accepted --no-cache --jobs 2 cases " + folder;
        var grading = workspace.start(command, "log");
        long peakKib = 0;
        while (grading.isAlive()) {
            long others = grading.descendants()
                    .mapToLong(ClassMemoryBenchmark::ownKib)
                    .sum();
            peakKib = Math.max(peakKib, ownKib(grading.toHandle()) + others);
            LockSupport.parkNanos(SAMPLE_PERIOD_NANOS);
        }
        if (grading.exitValue() != 0) {
            throw new IOException(command + " failed:\n" + Files.readString(workspace.path("log")));
        }
        return peakKib >> 10;
    }

    /** The resident memory of a process, with each shared page divided among those that share it; 0 once it has ended. */
    private static long ownKib(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
