package dev.juez.source.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command lines for Windows and macOS, which are not run here. */
class OtherSystemsCommandsTest {
    @Test
    void noArgumentHasTheDoubleQuotesThatWindowsLoses() {
        assertThat(LanguageCatalog.builtIn(OperatingSystem.WINDOWS).all())
                .map(language -> "" + language.tools().locate() + language.compile() + language.run())
                .noneMatch(words -> words.contains("\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.c", "a.cpp"})
    void theLinkerSetsTheStackWhereARunCannot(String file) {
        assertThat(command(OperatingSystem.WINDOWS, file)).contains("-Wl,--stack,");
        assertThat(command(OperatingSystem.MAC, file)).contains("-Wl,-stack_size,");
        assertThat(command(OperatingSystem.LINUX, file)).doesNotContain("stack");
    }

    @Test
    void theFallbackHeaderIsSearchedAfterTheCompilersOwn() {
        assertThat(command(OperatingSystem.MAC, "a.cpp")).contains("-idirafter {build}");
    }

    private static String command(OperatingSystem system, String file) {
        return String.join(
                " ",
                LanguageCatalog.builtIn(system).forFileName(file).orElseThrow().compile());
    }
}
