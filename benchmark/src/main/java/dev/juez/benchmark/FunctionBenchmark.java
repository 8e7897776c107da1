package dev.juez.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What one more case costs when it calls a function, beside the same work as a whole program. */
final class FunctionBenchmark {
    private static final int FEW = 10;

    /** @param cases enough of them to outweigh the drift of the start */
    private record Pair(String language, String extension, int cases, String function, String program) {}

    private static final List<Pair> PAIRS = List.of(
            new Pair(
                    "C",
                    ".c",
                    3000,
                    "long add(long a, long b) { return a + b; }",
                    "#include <stdio.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a + b); }"),
            new Pair(
                    "Python",
                    ".py",
                    200,
                    "def add(a, b):\n    return a + b\n",
                    "a, b = map(int, input().split())\nprint(a + b)\n"),
            new Pair(
                    "JavaScript",
                    ".js",
                    80,
                    "function add(a, b) { return a + b; }",
                    "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); console.log(a + b);"),
            new Pair(
                    "Java",
                    ".java",
                    60,
                    "class A { static long add(long a, long b) { return a + b; } }",
                    "class A { public static void main(String[] x) { var in = new java.util.Scanner(System.in);"
                            + " System.out.println(in.nextLong() + in.nextLong()); } }"));

    private FunctionBenchmark() {}

    static List<ResultRow> oneMoreCall(BenchmarkFolder workspace) throws IOException {
        var rows = new ArrayList<ResultRow>();
        for (var pair : PAIRS) {
            workspace.write("function" + pair.extension(), pair.function());
            workspace.write("program" + pair.extension(), pair.program());
            var commands = new ArrayList<String>();
            for (var kind : List.of("function", "program")) {
                for (int count : List.of(FEW, FEW + pair.cases())) {
                    commands.add("juez grade --require-accepted --jobs 1 --no-cache " + problem(workspace, kind, count)
                            + " " + kind + pair.extension());
                }
            }
            var times = workspace.medianSeconds(3, commands.toArray(String[]::new));
            rows.add(ResultRow.atMost(
                    1.2,
                    "One more case of a function in " + pair.language(),
                    (times[1] - times[0]) / pair.cases(),
                    "a case of a program",
                    (times[3] - times[2]) / pair.cases()));
        }
        return rows;
    }

    private static String problem(BenchmarkFolder workspace, String kind, int count) throws IOException {
        var folder = kind + count;
        workspace.write(folder + "/generators/input.spec", "a: 0..10^6, b: 0..10^6\n");
        workspace.write(
                folder + "/generators/tests.yaml", kind.equals("function") ? "function: add(a, b) -> int\n" : "");
        for (int i = 1; i <= count; i++) {
            workspace.write(folder + "/data/secret/" + i + ".in", i + " " + 7 * i + "\n");
            workspace.write(folder + "/data/secret/" + i + ".ans", 8 * i + "\n");
        }
        return folder;
    }
}
