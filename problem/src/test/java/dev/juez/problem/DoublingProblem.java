package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A small whole problem that passes {@code verify}, for a test to break in one way: print twice N. */
final class DoublingProblem {
    static final String RIGHT = "print(2 * int(input()))\n";
    static final String SMALL = "data/secret/01-small/";
    static final String FULL = "data/secret/02-full/";
    static final String EXPECTED = "submissions/submissions.yaml";

    private DoublingProblem() {}

    static ProblemFixture writeIn(Path root) throws IOException {
        Needs.programs("python3");
        var folder = new ProblemFixture(root)
                .with("statement/problem.es.md", "Imprime el doble de N.\n")
                .with("generators/input.spec", "N: 1..100\n")
                .with("generators/generated.yaml", "{format: 1, seed: 0}\n")
                .with(
                        "generators/tests.yaml",
                        "subtasks: [{name: small, points: 30, where: N <= 10}, {name: full, points: 70}]\n")
                .with(SMALL + "test_group.yaml", "max_score: 30\n")
                .with(FULL + "test_group.yaml", "max_score: 70\nrequire_pass: secret/01-small\n")
                .with("submissions/accepted/a.py", RIGHT);
        for (int n : List.of(1, 10, 50, 99, 100)) {
            put(folder, (n <= 10 ? SMALL : FULL) + n, n, 2 * n);
        }
        return folder;
    }

    static void put(ProblemFixture folder, String name, Object input, Object answer) throws IOException {
        folder.with(name + ".in", input + "\n").with(name + ".ans", answer + "\n");
    }

    /** A right program that first does something else, which may use {@code n}. */
    static String after(String statements) {
        return "import sys, time\nn = int(input())\n" + statements + "\nprint(2 * n)\n";
    }

    /** Each finding of this severity as {@code code: message}. */
    static List<String> findingsOf(Verification verification, Verification.Severity severity) {
        return verification.findings(severity).stream()
                .map(each -> each.code() + ": " + each.message())
                .toList();
    }

    static void assertOnly(Verification verification, Verification.Severity severity, String... parts) {
        assertThat(findingsOf(verification, severity))
                .singleElement()
                .asString()
                .contains(parts);
    }
}
