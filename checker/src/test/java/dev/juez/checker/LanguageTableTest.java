package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.language.LoadedLanguageTable;
import dev.juez.source.language.Language;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's own file of languages. */
class LanguageTableTest {
    private GradingFixture room;

    @BeforeEach
    void enter(@TempDir Path folder) {
        room = new GradingFixture(folder);
    }

    private LanguageTable table(String text) {
        return LanguageTable.read(room.write("mine.yaml", text));
    }

    private String grade(String table, String name, String source) {
        return verdictAndMessage(
                room.grade(room.write(name, source), room.sum(), room.options().withLanguages(table(table))));
    }

    @Test
    void theManualsExampleChangesOnlyWhatItNames() {
        room.write("juez/languages.yaml", LanguageContractTest.documented("cpp"));
        var rows = LoadedLanguageTable.catalogOf(LanguageTable.ofUser(
                        Map.of("XDG_CONFIG_HOME", room.folder().toString())))
                .all();
        assertThat(rows)
                .filteredOn(row -> row.timeFactor() == 3)
                .map(Language::id)
                .containsExactly("pypy", "python");
        assertThat(rows)
                .filteredOn(row -> row.id().equals("cpp"))
                .flatMap(Language::compile)
                .contains("-std=c++14", "-Wall", "-O2");
    }

    @Test
    void flagsAndTheStandardReachTheCompiler() {
        Needs.programs("gcc");
        var source = "#include <stdio.h>\nint main(void) { printf(\"%ld\", __STDC_VERSION__ - YEAR); }";
        assertThat(grade("c: {standard: c99, flags: -Wall -DYEAR=199897}", "a.c", source))
                .isEqualTo("AC");
        assertThat(grade("c: {flags: --no-such-flag}", "a.c", source))
                .startsWith("JE")
                .contains("no-such-flag");
    }

    @Test
    void aNewRowNeedsNoCompilerAndTakesAnExtensionFromAnother() {
        Needs.programs("sh");
        assertThat(grade("shell: {extensions: .PY, runtime: sh, run: '{runtime} {main-path}'}", "a.py", "echo 4"))
                .isEqualTo("AC");
    }

    @Test
    void aNewLanguageSaysHowToInstallItsTool() {
        assertThat(grade("x: {extensions: x, runtime: no-such-x, install: ask Ana, run: ['{runtime}']}", "a.x", "4"))
                .startsWith("JE `no-such-x` is not installed")
                .endsWith("(ask Ana)");
    }

    @Test
    void programsAreFoundByTheUsersExtensions() {
        room.write("in/ana/a.cxx17", "#include \"b.h\"\nint main() {}");
        room.write("in/ana/b.h", "");
        var folder = room.folder().resolve("in");
        assertThat(Submission.findIn(folder)).hasSize(2);
        assertThat(Submission.findIn(folder, table("cpp: {extensions: [cxx17]}")))
                .hasSize(1);
    }
}
