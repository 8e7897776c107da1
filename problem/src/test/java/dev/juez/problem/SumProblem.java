package dev.juez.problem;

import dev.juez.files.Content;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A problem that asks for the sum of a list, with a weak set of two cases, and programs for it in C. */
final class SumProblem {
    private SumProblem() {}

    static ProblemFixture problem(Path root) throws IOException {
        Needs.programs("gcc");
        return new ProblemFixture(root)
                .with("generators/input.spec", "N: 1..2000\na: N of -10^9..10^9\n")
                .with("generators/tests.yaml", "count: 0\n")
                .with("submissions/accepted/sum.c", program(""))
                .with("data/secret/1.in", "2\n3 4\n")
                .with("data/secret/1.ans", "7\n")
                .with("data/secret/2.in", "3\n3 3 9\n")
                .with("data/secret/2.ans", "15\n");
    }

    /** A right program, but for a statement that is run after each {@code x} is added to {@code sum}. */
    static String program(String fault) {
        return """
                #include <stdio.h>
                #include <stdlib.h>
                #include <unistd.h>
                int main(void) {
                    int n;
                    long long sum = 0, x;
                    scanf("%d", &n);
                    for (int i = 0; i < n; i++) {
                        scanf("%lld", &x);
                        sum += x;
                        FAULT
                    }
                    printf("%lld\\n", sum);
                }
                """.replace("FAULT", fault);
    }

    static String text(Content content) throws IOException {
        return new String(content.bytes(), StandardCharsets.UTF_8);
    }
}
