package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceFailureTest {
    @Test
    void aKilledReferenceIsAFindingThatNamesItsCase(@TempDir Path root) throws IOException {
        var problem = SumProblem.problem(root)
                .with("generators/tests.yaml", "count: 3\n")
                .with(
                        "submissions/accepted/sum.c",
                        "#include <signal.h>\n" + SumProblem.program("if (n == 2000) raise(SIGKILL);"));
        assertThatThrownBy(problem::generate)
                .hasMessageContainingAll("too slow or needs too much memory", "on the valid input `", "is saved in")
                .hasMessageNotContaining("signal");
    }
}
