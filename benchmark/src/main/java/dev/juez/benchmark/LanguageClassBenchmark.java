package dev.juez.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * How fast a class of small programs is graded in a language whose runtime is slow to start.
 *
 * @param problemFiles what the problem has besides its cases, by path
 * @param prepare what the baseline's script does once for each student
 * @param run how that script runs one case
 */
record LanguageClassBenchmark(
        String kind,
        String fileName,
        String source,
        Map<String, String> problemFiles,
        String prepare,
        String run,
        double target) {
    static final int PROGRAMS = 20;

    /** A version manager's script in front of Python would slow only the loop, so it is passed once. */
    private static final String FIND_PYTHON = "python=$(python3 -c 'import sys; print(sys.executable)')";

    private static final int CASES = 50;

    static final LanguageClassBenchmark PYTHON = new LanguageClassBenchmark(
            "Python programs", "main.py", """
            unique = UNIQUE
            a, b = map(int, input().split())
            print(a + b)
            """, Map.of(), FIND_PYTHON, "\"$python\" main.py", 4);
    static final LanguageClassBenchmark JAVA = new LanguageClassBenchmark(
            "Java programs", "Main.java", """
            import java.util.Scanner;
            public class Main {
                static int unique = UNIQUE;
                public static void main(String[] arguments) {
                    Scanner in = new Scanner(System.in);
                    System.out.println(in.nextLong() + in.nextLong());
                }
            }
            """, Map.of(), "javac Main.java", "java -cp . Main", 2.5);
    static final LanguageClassBenchmark JAVASCRIPT =
            new LanguageClassBenchmark("JavaScript programs", "main.js", """
            const unique = UNIQUE;
            const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
            console.log(a + b);
            """, Map.of(), "", "node main.js", 2);
    static final LanguageClassBenchmark PYTHON_FUNCTION = new LanguageClassBenchmark(
            "Python functions",
            "main.py",
            """
            unique = UNIQUE
            def add(a, b):
                return a + b
            """,
            Map.of(
                    "generators/input.spec", "a: 0..10^6, b: 0..10^6\n",
                    "generators/tests.yaml", "function: add(a, b) -> int\n"),
            FIND_PYTHON,
            "\"$python\" -c 'import main; print(main.add(*map(int, input().split())))'",
            2);

    List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        var cases = problemFiles.isEmpty() ? "problem" : "problem/data/secret";
        GradingBenchmark.cases(workspace, cases, CASES);
        for (var file : problemFiles.entrySet()) {
            workspace.write("problem/" + file.getKey(), file.getValue());
        }
        writeClass(workspace, "class", PROGRAMS);
        writeClass(workspace, "copy", PROGRAMS);
        workspace.write("judge.sh", """
                cd "$1"
                %s
                for input in ../../%s/*.in; do
                    timeout 2 %s <"$input" >out
                    diff -wq out "${input%%.in}.ans"
                done
                """.formatted(prepare, cases, run));
        double loop = workspace.runTimed("ls -d copy/* | xargs -n1 -P2 sh -e judge.sh");
        double juez = workspace.runTimed("juez grade --require-accepted --jobs 2 problem class");
        var work = PROGRAMS + " " + kind + " × " + CASES + " cases, 2 jobs, empty cache";
        return List.of(ResultRow.faster(target, work, juez, "a shell loop under `xargs -P2`", loop));
    }

    /** A folder for each student, whose programs all differ. */
    void writeClass(BenchmarkFolder workspace, String folder, int students) throws IOException {
        for (int i = 1; i <= students; i++) {
            workspace.write(folder + "/p" + i + "/" + fileName, source.replace("UNIQUE", Integer.toString(i)));
        }
    }
}
