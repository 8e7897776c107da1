package dev.juez.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How fast {@code juez grade} is, with the sandbox on. Every program must be accepted, or the part fails. */
final class GradingBenchmark {
    private static final String GRADE = "juez grade --require-accepted ";
    private static final String SUM = """
            #include <stdio.h>
            int main(void) { long a, b; if (scanf("%ld %ld", &a, &b) != 2) return UNIQUE; printf("%ld\\n", a + b); }
            """;
    private static final String CLASS_SUM = """
            #include <bits/stdc++.h>
            using namespace std;
            int main() {
                vector<long long> numbers(2);
                for (auto &number : numbers) if (!(cin >> number)) return UNIQUE;
                sort(numbers.begin(), numbers.end());
                cout << accumulate(numbers.begin(), numbers.end(), 0LL) << endl;
            }
            """;
    static final String BARE_LOOP = """
            #include <fcntl.h>
            #include <stdlib.h>
            #include <sys/wait.h>
            #include <unistd.h>
            int main(int count, char **arguments) {
                for (int runs = atoi(arguments[1]), status; runs > 0; runs--) {
                    if (fork() == 0) {
                        dup2(open("one/1.in", O_RDONLY), 0);
                        dup2(open("/dev/null", O_WRONLY), 1);
                        execl("./sum", "sum", (char *) 0);
                        _exit(1);
                    }
                    if (wait(&status) < 0 || status != 0) return 1;
                }
            }
            """;
    private static final String SHELL_JUDGE = """
            g++ -O2 -std=gnu++2a -o "$1.bin" "$1"
            for input in cases/*.in; do
                timeout 1 "./$1.bin" <"$input" >"$1.out"
                diff -wq "$1.out" "${input%.in}.ans"
            done
            """;

    private GradingBenchmark() {}

    static List<ResultRow> oneMoreCase(BenchmarkFolder workspace) throws IOException {
        int few = 2000;
        int many = 12_000;
        cases(workspace, "one", 1);
        cases(workspace, "few", few);
        cases(workspace, "many", many);
        workspace.compile("sum", SUM.replace("UNIQUE", "1"));
        workspace.compile("loop", BARE_LOOP);
        var rows = new ArrayList<ResultRow>();
        for (var comparison : List.of("strict", "lenient")) {
            var grade = GRADE + "--jobs 1 --no-cache --compare " + comparison;
            var times = workspace.medianSeconds(5, grade + " few sum", grade + " many sum", "./loop " + (many - few));
            rows.add(ResultRow.atMost(
                    comparison.equals("strict") ? 1.7 : 2,
                    "One more trivial case, one job, `" + comparison + "`",
                    (times[1] - times[0]) / (many - few),
                    "fork, exec and wait in C",
                    times[2] / (many - few)));
        }
        return rows;
    }

    static List<ResultRow> wholeClass(BenchmarkFolder workspace) throws IOException {
        cases(workspace, "cases", 50);
        programs(workspace, "class", 30, ".cpp", CLASS_SUM);
        programs(workspace, "copy", 30, ".cpp", CLASS_SUM);
        workspace.write("judge.sh", SHELL_JUDGE);
        double loop = workspace.runTimed("ls copy/*.cpp | xargs -n1 -P2 sh -e judge.sh");
        double first = workspace.runTimed(GRADE + "--jobs 2 cases class");
        double again = workspace.medianSeconds(3, GRADE + "--jobs 2 cases class")[0];
        return List.of(
                ResultRow.faster(
                        2.5,
                        "30 C++ files with `bits/stdc++.h` × 50 cases, 2 jobs, empty cache",
                        first,
                        "a shell loop under `xargs -P2`",
                        loop),
                ResultRow.faster(30, "The same again", again, "that loop", loop));
    }

    static List<ResultRow> start(BenchmarkFolder workspace) throws IOException {
        cases(workspace, "one", 1);
        workspace.compile("sum", SUM.replace("UNIQUE", "1"));
        workspace.write("Hello.java", "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        workspace.runTimed("\"${JAVA}c\" Hello.java");
        var times = workspace.medianSeconds(21, GRADE + "--no-cache one sum", "\"$JAVA\" -cp . Hello");
        return List.of(ResultRow.atMost(
                8, "One ready program on one case, start to exit", times[0], "a Java hello-world", times[1]));
    }

    static List<ResultRow> scale(BenchmarkFolder workspace) throws IOException {
        cases(workspace, "cases", 500);
        programs(workspace, "tenth", 30, ".c", SUM);
        programs(workspace, "all", 300, ".c", SUM);
        var grade = BenchmarkFolder.SMALL_HEAP + GRADE + "--no-cache --json report.json ";
        var programs = workspace.medianSeconds(1, grade + "cases all", grade + "cases tenth");
        workspace.compile("lines", """
                #include <stdio.h>
                int main(void) { int n; if (scanf("%d", &n) != 1) return 1; while (n--) puts("123456789"); }
                """);
        workspace.runTimed("for n in 6000000 600000; do mkdir $n; echo $n >$n/1.in; ./lines <$n/1.in >$n/1.ans; done");
        var output = workspace.medianSeconds(3, grade + "6000000 lines", grade + "600000 lines");
        return List.of(
                ResultRow.atMost(11, "300 programs × 500 cases, 256 MiB heap", programs[0], "30 programs", programs[1]),
                ResultRow.atMost(11, "A 60 MB output, 256 MiB heap", output[0], "6 MB", output[1]));
    }

    static void cases(BenchmarkFolder workspace, String folder, int count) throws IOException {
        for (int i = 1; i <= count; i++) {
            workspace.write(folder + "/" + i + ".in", i + " " + 7 * i + "\n");
            workspace.write(folder + "/" + i + ".ans", 8 * i + "\n");
        }
    }

    /** Programs that all differ, in their source and in what they compile to. */
    private static void programs(BenchmarkFolder workspace, String folder, int count, String extension, String source)
            throws IOException {
        for (int i = 1; i <= count; i++) {
            workspace.write(folder + "/p" + i + extension, source.replace("UNIQUE", Integer.toString(i)));
        }
    }
}
