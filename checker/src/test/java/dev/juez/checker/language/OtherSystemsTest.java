package dev.juez.checker.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.run.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command lines for Windows and macOS, which are not run here. */
class OtherSystemsTest {
    @Test
    void noArgumentHasTheDoubleQuotesThatWindowsLoses() {
        assertThat(Languages.builtIn(Platform.WINDOWS).all())
                .map(row -> "" + row.tools().locate() + row.compile() + row.run())
                .noneMatch(words -> words.contains("\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.c", "a.cpp"})
    void theLinkerSetsTheStackWhereARunCannot(String file) {
        assertThat(command(Platform.WINDOWS, file)).contains("-Wl,--stack,");
        assertThat(command(Platform.MAC, file)).contains("-Wl,-stack_size,");
        assertThat(command(Platform.LINUX, file)).doesNotContain("stack");
    }

    @Test
    void theFallbackHeaderIsSearchedAfterTheCompilersOwn() {
        assertThat(command(Platform.MAC, "a.cpp")).contains("-idirafter {build}");
    }

    private static String command(Platform platform, String file) {
        return String.join(
                " ", Languages.builtIn(platform).named(file).orElseThrow().compile());
    }
}
