package dev.juez.checker.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.OperatingSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command lines for Windows and macOS, which are not run here. */
class OtherSystemsTest {
    @Test
    void noArgumentHasTheDoubleQuotesThatWindowsLoses() {
        assertThat(LanguageCatalog.builtIn(OperatingSystem.WINDOWS).all())
                .map(row -> "" + row.tools().locate() + row.compile() + row.run())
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

    private static String command(OperatingSystem platform, String file) {
        return String.join(
                " ", LanguageCatalog.builtIn(platform).named(file).orElseThrow().compile());
    }
}
