package dev.juez.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** The solvers' answers, as text. */
final class SolverRunner {
    private SolverRunner() {}

    static String answer(String problem, String input) throws IOException {
        var out = new ByteArrayOutputStream();
        Solvers.named(problem).orElseThrow().solve(new ByteArrayInputStream(input.getBytes(UTF_8)), out);
        return out.toString(UTF_8);
    }
}
