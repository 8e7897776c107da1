package dev.juez.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How fast a class is graded by JUnit tests. juez runs each test alone, so there are two baselines: one that does too, and one that does not. */
final class JUnitClassBenchmark {
    private static final int TESTS = 10;
    private static final String SUBMISSION = """
            public class Sums {
                static int unique = UNIQUE;
                public static long add(long a, long b) { return a + b; }
            }
            """;
    private static final String RUNNER = """
            import org.junit.platform.engine.discovery.DiscoverySelectors;
            import org.junit.platform.launcher.core.*;
            import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
            public class RunTests {
                public static void main(String[] arguments) {
                    var summary = new SummaryGeneratingListener();
                    var config = LauncherConfig.builder().enableTestEngineAutoRegistration(false)
                            .addTestEngines(new org.junit.jupiter.engine.JupiterTestEngine());
                    LauncherFactory.create(config.build()).execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectUniqueId("[engine:junit-jupiter]/[class:SumsTest]" + arguments[0])).build(), summary);
                    System.out.println(summary.getSummary().getTestsSucceededCount());
                }
            }
            """;

    private JUnitClassBenchmark() {}

    static List<ResultRow> measure(BenchmarkFolder workspace) throws IOException {
        var methods = IntStream.rangeClosed(1, TESTS)
                .mapToObj(i ->
                        "@Test void adds%d() { assertEquals(%d, Sums.add(%d, %d)); }\n".formatted(i, 8 * i, i, 7 * i))
                .collect(Collectors.joining());
        workspace.write("problem/unit_tests/SumsTest.java", """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import org.junit.jupiter.api.Test;
                class SumsTest {
                %s}
                """.formatted(methods));
        workspace.write("problem/submissions/accepted/Sums.java", SUBMISSION.replace("UNIQUE", "0"));
        for (int i = 1; i <= LanguageClassBenchmark.PROGRAMS; i++) {
            for (var folder : List.of("class", "copy")) {
                workspace.write(folder + "/p" + i + "/Sums.java", SUBMISSION.replace("UNIQUE", Integer.toString(i)));
            }
        }
        workspace.write("runner/RunTests.java", RUNNER);
        workspace.runTimed("javac -nowarn -cp \"$CLASSES\" runner/RunTests.java");
        workspace.write("judge.sh", """
                cd "$1"
                javac -proc:none -cp "$CLASSES" -d . Sums.java ../../problem/unit_tests/SumsTest.java
                passed() { timeout 20 java -cp ".:../../runner:$CLASSES" RunTests "$1"; }
                if [ "$ALONE" ]; then
                    for test in $(seq %1$d); do test "$(passed "/[method:adds$test()]")" = 1; done
                else
                    test "$(passed "")" = %1$d
                fi
                """.formatted(TESTS));
        double alone = workspace.runTimed("ls -d copy/* | ALONE=yes xargs -n1 -P2 sh -e judge.sh");
        double together = workspace.runTimed("ls -d copy/* | ALONE= xargs -n1 -P2 sh -e judge.sh");
        double juez = workspace.runTimed("juez grade --require-accepted --jobs 2 problem class");
        var work = LanguageClassBenchmark.PROGRAMS + " Java classes × " + TESTS + " JUnit tests, 2 jobs, empty cache";
        return List.of(
                ResultRow.faster(2, work, juez, "a shell loop with a JVM for each test", alone),
                ResultRow.faster(2, "The same", juez, "a shell loop with one JVM for each student", together));
    }
}
