package dev.juez.benchmark;

import java.io.IOException;
import java.util.List;

/** How fast a class of small programs is graded in a language whose runtime is slow to start. */
record LanguageClassBenchmark(
        String language, String fileName, String source, String prepare, String run, double target) {
    static final LanguageClassBenchmark PYTHON = new LanguageClassBenchmark(
            "Python",
            "main.py",
            """
            unique = UNIQUE
            a, b = map(int, input().split())
            print(a + b)
            """,
            // A version manager's script in front of Python would slow only the loop, so it is passed once.
            "python=$(python3 -c 'import sys; print(sys.executable)')",
            "\"$python\" main.py",
            4);
    static final LanguageClassBenchmark JAVA =
            new LanguageClassBenchmark("Java", "Main.java", """
            import java.util.Scanner;
            public class Main {
                static int unique = UNIQUE;
                public static void main(String[] arguments) {
                    Scanner in = new Scanner(System.in);
                    System.out.println(in.nextLong() + in.nextLong());
                }
            }
            """, "javac Main.java", "java -cp . Main", 2.5);
    static final LanguageClassBenchmark JAVASCRIPT =
            new LanguageClassBenchmark("JavaScript", "main.js", """
            const unique = UNIQUE;
            const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
            console.log(a + b);
            """, "", "node main.js", 2);

    private static final int PROGRAMS = 20;
    private static final int CASES = 50;

    List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        GradingBenchmark.cases(workspace, "cases", CASES);
        for (int i = 1; i <= PROGRAMS; i++) {
            for (var folder : List.of("class", "copy")) {
                workspace.write(folder + "/p" + i + "/" + fileName, source.replace("UNIQUE", Integer.toString(i)));
            }
        }
        workspace.write("judge.sh", """
                cd "$1"
                %s
                for input in ../../cases/*.in; do
                    timeout 2 %s <"$input" >out
                    diff -wq out "${input%%.in}.ans"
                done
                """.formatted(prepare, run));
        double loop = workspace.runTimed("ls -d copy/* | xargs -n1 -P2 sh -e judge.sh");
        double juez = workspace.runTimed("juez grade --require-accepted --jobs 2 cases class");
        var work = PROGRAMS + " " + language + " programs × " + CASES + " cases, 2 jobs, empty cache";
        return List.of(ResultRow.faster(target, work, juez, "a shell loop under `xargs -P2`", loop));
    }
}
