package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Isolation;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorCommandTest {
    /** Leaves only C, so that the test is quick and needs little. */
    private static final String ONLY_C = """
            cpp: {compiler: no-such-compiler}
            java: {compiler: no-such-compiler}
            python: {runtime: no-such-runtime}
            javascript: {runtime: no-such-runtime}
            rust: {compiler: no-such-compiler, install: ask for rust}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void needTheSandbox() {
        Needs.programs("gcc");
        Isolation.probe(folder).obstacle().ifPresent(obstacle -> Needs.that(false, obstacle.toString()));
    }

    @Test
    void itShowsTheSandboxTheToolsAndHowToGetTheRest() throws IOException {
        var file = CommandRun.write(folder.resolve("juez/languages.yaml"), ONLY_C);

        var run = CommandRun.withEnvironment(Map.of("XDG_CONFIG_HOME", folder.toString()), "", "doctor");

        assertThat(run.out())
                .containsPattern("Sandbox: .*Landlock \\d")
                .contains(file.toString())
                .containsPattern("(?m)^c +ready +.*\\d+\\.\\d+.* /\\S*gcc$")
                .containsPattern("(?m)^rust +missing$")
                .containsPattern("rust: `no-such-compiler` .*: ask for rust");
        assertThat(run.exit()).isZero();
    }

    @Test
    @Tag("slow")
    void aLanguageThatIsInstalledButFailsIsAFinding() throws IOException {
        var file = CommandRun.write(folder.resolve("mine.yaml"), ONLY_C + """
                c: {flags: --no-such-flag}
                plain: {extensions: [plain], runtime: sh, run: '{runtime} {main-path}'}
                """);

        var run = CommandRun.of("doctor", "--languages", file, "--lang", "es");

        assertThat(run.out())
                .containsPattern("(?m)^c +falla ")
                .containsPattern("(?m)^plain +sin probar ")
                .containsPattern("c: un programa correcto .*--no-such-flag");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aFaultInTheFileIsShownAtItsLine() throws IOException {
        var file = CommandRun.write(folder.resolve("mine.yaml"), "c:\n  flagz: -O1\n");

        var run = CommandRun.of("doctor", "--languages", file);

        assertThat(run.err()).contains("mine.yaml:2", "flagz");
        assertThat(run.exit()).isEqualTo(2);
    }
}
