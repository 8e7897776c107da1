package dev.juez.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import org.junit.jupiter.api.Test;

/** The checks that Spotless and Error Prone make of Java, for the supervisor's C. */
class SupervisorSourceTest {
    private static void assertSilent(String command) throws Exception {
        var process = new ProcessBuilder("sh", "-c", command)
                .redirectErrorStream(true)
                .start();
        assertThat(process.getInputStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void itIsFormatted() throws Exception {
        Needs.programs("clang-format");
        assertSilent(
                "clang-format --dry-run src/main/c/*.[ch] src/main/c/*/*.[ch] src/test/resources/dev/juez/checker/sandbox/*.c");
    }

    @Test
    void itCompilesForArm64() throws Exception {
        Needs.programs("aarch64-linux-gnu-gcc");
        assertSilent(
                "aarch64-linux-gnu-gcc -std=gnu11 -D_GNU_SOURCE -Wall -Wextra -fsyntax-only src/main/c/*.c src/main/c/*/*.c");
    }
}
