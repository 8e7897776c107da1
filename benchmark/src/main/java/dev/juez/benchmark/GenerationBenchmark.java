package dev.juez.benchmark;

import java.io.IOException;
import java.util.List;

/** How fast inputs are made and validated. */
final class GenerationBenchmark {
    private static final String PRINTF = """
            #include <stdio.h>
            int main(void) {
                unsigned long long state = 1;
                printf("10000000\\n");
                for (int left = 10000000; left > 0; left--) {
                    state = state * 6364136223846793005ULL + 1;
                    printf("%d%c", (int) (state >> 33) % 1000000000 + 1, left > 1 ? ' ' : '\\n');
                }
            }
            """;
    private static final String SCANF = """
            #include <stdio.h>
            int main(void) {
                int count, value;
                if (scanf("%d", &count) != 1) return 1;
                while (count--) if (scanf("%d", &value) != 1 || value < 1 || value > 1000000000) return 1;
            }
            """;

    private static final String SUM_IN_C = """
            #include <stdio.h>
            int main(void) {
                int count, limit, value;
                long sum = 0;
                if (scanf("%d %d", &count, &limit) != 2) return 1;
                while (count-- && scanf("%d", &value) == 1) if (value > limit) sum += value;
                printf("%ld\\n", sum);
            }
            """;
    private static final String SUM_IN_PYTHON = """
            count, limit = map(int, input().split())
            print(sum(value for value in map(int, input().split()) if value > limit))
            """;

    private GenerationBenchmark() {}

    static List<ResultRow> manyNumbers(BenchmarkFolder workspace) throws IOException {
        workspace.write("numbers/generators/input.spec", "N: 10^7\na: N of 1..10^9\n");
        workspace.compile("printf", PRINTF);
        workspace.compile("scanf", SCANF);
        var times = workspace.medianSeconds(
                5,
                "rm -f made/1.in; " + BenchmarkFolder.SMALL_HEAP + UniformCases.command("numbers", "made", 1),
                "rm -f printed; ./printf >printed",
                BenchmarkFolder.SMALL_HEAP + "juez validate numbers made/1.in",
                "./scanf <made/1.in");
        return List.of(
                ResultRow.atMost(
                        1, "Generate 10^7 numbers and check them, 256 MiB heap", times[0], "`printf` in C", times[1]),
                ResultRow.atMost(1, "Validate that file, 256 MiB heap", times[2], "`scanf` in C", times[3]));
    }

    /** Times generating a default set of small inputs with an empty cache, from a Python reference and from a C one. */
    static List<ResultRow> referenceLanguage(BenchmarkFolder workspace) throws IOException {
        var times = workspace.medianSeconds(
                3,
                generateWith(workspace, "python", "sum.py", SUM_IN_PYTHON),
                generateWith(workspace, "c", "sum.c", SUM_IN_C));
        return List.of(ResultRow.atMost(
                2, "`generate` with a Python reference, small inputs", times[0], "a C reference", times[1]));
    }

    /** Writes a problem with this reference, and returns the command that generates its set from nothing. */
    private static String generateWith(BenchmarkFolder workspace, String problem, String file, String reference)
            throws IOException {
        workspace.write(problem + "/generators/input.spec", "N: 1..100, K: 0..1000\na: N of 1..1000\n");
        workspace.write(problem + "/submissions/accepted/" + file, reference);
        return generateFromNothing(problem);
    }

    private static String generateFromNothing(String problem) {
        return "rm -rf cache %1$s/data/secret %1$s/generators/generated.yaml; juez generate %1$s".formatted(problem);
    }

    /**
     * Times generating a bundled problem's whole test set with an empty cache. No other tool is run, so it has no
     * baseline.
     */
    static List<ResultRow> wholeSet(BenchmarkFolder workspace, String problem) throws IOException {
        workspace.runTimed("cp -R '" + workspace.checkout().resolve(problem) + "' problem");
        double seconds = workspace.medianSeconds(3, generateFromNothing("problem"))[0];
        return List.of(
                new ResultRow("The set of `" + problem + "`, from nothing", ResultRow.time(seconds), "", "", ""));
    }
}
