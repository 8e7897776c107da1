package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressAndHardenCommandsTest {
    private static final String DOUBLES =
            "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", ANSWER); }\n";

    @TempDir
    Path folder;

    private Path problem;
    private Path wrong;

    private Path write(String name, String text) throws IOException {
        var file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @BeforeEach
    void makeProblem() throws IOException {
        Needs.programs("gcc");
        problem = folder.resolve("double");
        write("double/generators/input.spec", "N: 1..20\n");
        write("double/submissions/accepted/right.c", DOUBLES.replace("ANSWER", "2 * n"));
        write("double/data/secret/1.in", "1\n");
        write("double/data/secret/1.ans", "2\n");
        wrong = write("double/submissions/wrong_answer/wraps.c", DOUBLES.replace("ANSWER", "2 * n % 16"));
    }

    @Test
    void stressPrintsTheInputWithBothOutputsAndSavesIt() {
        var out = folder.resolve("small.in");

        var run = CommandRun.of("stress", problem, wrong, "--out", out);

        assertThat(run.exit()).isOne();
        assertThat(run.out())
                .contains("expected 16, found 0", "Input\n    8\n", "Expected output\n    16\n", "Its output\n    0\n");
        assertThat(out).hasContent("8");
        assertThat(CommandRun.of("stress", problem, wrong, "--out", wrong).exit())
                .isEqualTo(2);
    }

    @Test
    void stressSaysHowMuchItTriedWhenItFindsNothing() {
        var run = CommandRun.of("stress", problem, problem.resolve("submissions/accepted/right.c"), "--lang", "es");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("todas las entradas", "20 en total");
    }

    @Test
    void hardenShowsWhatItAddsAndWhoseGradeChanges() {
        var dry = CommandRun.of("harden", problem, "--no-mutants", "--dry-run");
        var real = CommandRun.of("harden", problem, "--no-mutants");

        assertThat(dry.exit()).isOne();
        assertThat(dry.out()).contains("Would add 1 case");
        assertThat(real.exit()).isZero();
        assertThat(real.out())
                .contains("caught 0 before and catches 1", "Added 1 case", "it catches wrong_answer/wraps.c (WA)")
                .containsPattern("wraps.c +100 +50\n");
        assertThat(CommandRun.of("harden", problem, "--no-mutants", "--dry-run").exit())
                .isZero();
    }
}
