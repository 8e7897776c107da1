package dev.juez.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** How time and memory grow when a job is ten times the usual in one way: its students, its cases, or their size. */
final class GrowthBenchmark {
    private static final int TIMES = 10;

    /** Runs a command, and saves the peak memory, in KiB, of its largest process. */
    private static final String PEAK = """
            #include <stdio.h>
            #include <sys/resource.h>
            #include <sys/wait.h>
            #include <unistd.h>
            int main(int count, char **arguments) {
                if (fork() == 0) return execvp(arguments[1], arguments + 1);
                int status;
                struct rusage usage;
                if (wait4(-1, &status, 0, &usage) < 0) return 1;
                fprintf(fopen("peak.txt", "w"), "%ld", usage.ru_maxrss);
                return status != 0;
            }
            """;

    private static final String SUM = """
            #include <stdio.h>
            int main(void) {
                long count, sum = 0, value;
                if (scanf("%ld", &count) != 1) return 1;
                while (count-- && scanf("%ld", &value) == 1) sum += value;
                UNIQUE
                printf("%ld\\n", sum);
            }
            """;

    private final BenchmarkFolder workspace;
    private final List<ResultRow> rows = new ArrayList<>();

    private GrowthBenchmark(BenchmarkFolder workspace) {
        this.workspace = workspace;
    }

    static List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        var growthBenchmark = new GrowthBenchmark(workspace);
        workspace.compile("peak", PEAK);
        growthBenchmark.problems("cases", 100, count -> count, count -> 100);
        growthBenchmark.problems("numbers a case", 100_000, size -> 8, size -> size);
        growthBenchmark.students(30);
        return growthBenchmark.rows;
    }

    private void problems(String unit, int usual, IntUnaryOperator cases, IntUnaryOperator numbers) throws IOException {
        for (int size : List.of(usual, TIMES * usual)) {
            workspace.write(
                    "p" + size + "/generators/input.spec",
                    "N: 1.." + numbers.applyAsInt(size) + "\na: N of -10^9..10^9\n");
            workspace.write("p" + size + "/statement/problem.en.md", "Add them.\n");
            workspace.write("p" + size + "/generators/tests.yaml", "count: " + cases.applyAsInt(size) + "\n");
            workspace.write("p" + size + "/submissions/accepted/sum.c", SUM.replace("UNIQUE", ""));
        }
        compare(unit, usual, "generate p#");
        compare(unit, usual, "verify p#");
        compare(unit, usual, "export p# --format icpc --out p#.zip");
        compare(unit, usual, "grade p#.zip p#/submissions --no-cache --require-accepted --html p#.html");
    }

    /** Half of them are wrong, and no two are the same. */
    private void students(int usual) throws IOException {
        var random = new Random(1);
        for (int size : List.of(usual, TIMES * usual)) {
            var roster = new StringBuilder("name,id\n");
            for (int i = 0; i < size; i++) {
                var name = "Ana "
                        + random.ints(8, 'a', 'z' + 1)
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining());
                roster.append(name).append(',').append(1000 + i).append('\n');
                var own = random.ints(20, 0, 4)
                        .mapToObj(sign -> "value " + "+-^|".charAt(sign) + "= " + random.nextInt(1000) + ";\n")
                        .collect(Collectors.joining());
                workspace.write(
                        "class" + size + "/" + name + "/sum.c", SUM.replace("UNIQUE", own + "sum += " + i % 2 + ";"));
            }
            workspace.write("class" + size + ".csv", roster.toString());
        }
        compare("students", usual, "grade p100 class# --roster class#.csv --json r#.json");
        compare("students", usual, "report r#.json --similarity --html r#.html --feedback f# --csv r#.csv");
    }

    /** In the arguments of juez, {@code #} stands for the size. */
    private void compare(String unit, int usual, String arguments) throws IOException {
        var small = cost(arguments, usual);
        var large = cost(arguments, TIMES * usual);
        var work = String.format(Locale.ROOT, "`%s`, %,d %s", arguments.split(" ", -1)[0], TIMES * usual, unit);
        rows.add(ResultRow.growth(TIMES, work, large, String.format(Locale.ROOT, "%,d", usual), small));
    }

    private ResultRow.Cost cost(String arguments, int size) throws IOException {
        double seconds = workspace.runTimed(
                BenchmarkFolder.SMALL_HEAP + "./peak juez " + arguments.replace("#", Integer.toString(size)));
        return new ResultRow.Cost(seconds, Long.parseLong(Files.readString(workspace.path("peak.txt"))) >> 10);
    }
}
