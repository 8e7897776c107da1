package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StandardOutputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"IF_AVAILABLE", "OFF"})
    void openingItByNameLosesNothing(Isolation.Policy sandbox) {
        Needs.programs("python3", "mkfifo");
        var fixture = new GradingFixture(folder);
        var program = fixture.write("a.py", """
                print(1, flush=True)
                for n in (2, 3):
                    with open("/dev/stdout", "w") as out:
                        print(n, file=out)
                print(4)
                """);
        var set = GradingFixture.setOf(fixture.testCase("1", "", "1 2 3 4\n"), fixture.testCase("2", "x", "1 2 3 4\n"));

        assertThat(GradingFixture.verdictAndMessage(
                        fixture.grade(program, set, fixture.options().withSandbox(sandbox))))
                .isEqualTo("AC");
    }

    @Test
    void theOutputLimitHoldsForAProgramThatOpensIt() {
        Needs.programs("python3", "mkfifo");
        var fixture = new GradingFixture(folder);
        var program = fixture.write("a.py", "out = open('/dev/stdout', 'w')\nwhile True: out.write('x' * 99999)\n");

        assertThat(fixture.grade(program).verdict()).isEqualTo(Verdict.OLE);
    }
}
