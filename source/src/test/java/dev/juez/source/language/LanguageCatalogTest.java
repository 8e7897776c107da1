package dev.juez.source.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.source.c.CAdapter;
import dev.juez.source.java.JavaAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageCatalogTest {
    @TempDir
    private Path folder;

    private LanguageCatalog catalog(String userFile) throws IOException {
        return LanguageCatalog.withUserFile(Files.writeString(folder.resolve("mine.yaml"), userFile));
    }

    @Test
    void theFoldersAreFoundInTheOrderOfTheirPositions() {
        assertThat(LanguageCatalog.builtIn().all())
                .map(Language::id)
                .startsWith("c", "cpp", "java", "python", "javascript", "rust")
                .endsWith(Language.EXECUTABLE);
    }

    @Test
    void everyFolderHasWhatItsDefinitionNames() {
        var settings = Stream.of(OtherJudgeSetting.values())
                .map(setting -> setting.name().toLowerCase(Locale.ROOT))
                .toList();
        assertThat(LanguageCatalog.builtIn().all()).allSatisfy(language -> {
            assertThat(language.adapter().fileStem("a", "")).isEqualTo("a");
            assertThat(language.tools().support())
                    .map(BuiltInLanguages::supportFile)
                    .noneMatch(String::isEmpty);
        });
        assertThat(BuiltInLanguages.FILES.values())
                .flatMap(file -> file.find("other_judges").stream()
                        .flatMap(each -> each.entries().keySet().stream())
                        .toList())
                .isSubsetOf(settings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[os, sys, numpy]", "'os|sys|numpy'", "[os, 's.s', 'num\\w+']", "'(?:o|sy)s|(num|sci)py'"})
    void theLibraryIsARegularExpressionOrAListOfAlternatives(String library) throws IOException {
        var python =
                catalog("python: {library: " + library + "}").withId("python").orElseThrow();

        assertThat(Stream.of("os", "sys", "numpy", "osmosis", "math").filter(python.patterns()::isInLibrary))
                .containsExactly("os", "sys", "numpy");
    }

    @Test
    void aLibraryNameAlsoStandsForItself() {
        assertThat(LanguageCatalog.builtIn()
                        .withId("cpp")
                        .orElseThrow()
                        .patterns()
                        .isInLibrary("bits/stdc++.h"))
                .isTrue();
    }

    @Test
    void aChangeToALanguageLeavesAloneTheBuiltInOnesThatAreLikeIt() throws IOException {
        var changed = catalog("c: {flags: -Wall}");

        assertThat(changed.withId("c").orElseThrow().compile()).contains("-Wall");
        assertThat(changed.withId("cpp").orElseThrow().compile()).doesNotContain("-Wall");
    }

    @Test
    void aUsersNewLanguageTakesTheAdapterThatItsCommandsCallFor() throws IOException {
        var languages = catalog("""
                scala: {extensions: scala, compile: '/k {sources}', run: '/java @{class-file}'}
                objc: {extensions: m, compile: '/cc {sources}', run: '{program}'}
                ruby: {extensions: rb, run: '/ruby {main-path}'}
                """);

        assertThat(Stream.of("a.scala", "a.m", "a.rb")
                        .map(name -> languages.forFileName(name).orElseThrow().adapter()))
                .hasExactlyElementsOfTypes(JavaAdapter.class, CAdapter.class, LanguageAdapter.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cpp    | flag: -O3                              | Did you mean `flags`?
            pyton  | time_factor: 2                         | Did you mean `python`?
            cpp    | run: ['{progam}']                      | Did you mean `{program}`?
            cpp    | run: [{program}]                       | put quotes
            cpp    | run: ['{runtime}']                     | `{runtime}` stands for nothing
            cpp    | compile: g++ {sources}                 | cannot start with `g++`
            cpp    | compile: '{compiler} -c{sources}'      | an item of its own
            cpp    | time_factor: 0                         | from 0.1 to 100
            cpp    | crash: '('                             | not a regular expression
            python | library: '('                           | not a regular expression
            python | support: python_chek.py                | Did you mean `python_check.py`?
            cpp    | reads: lib                             | not a full path
            cpp    | extensions: cpp cc                     | not an extension
            python | standard: 3                            | would change nothing
            ruby   | extensions: rb                         | `run` is missing
            ruby   | like: pithon                           | Did you mean `python`?
            """)
    void aMistakeIsShownAtItsLine(String language, String setting, String words) {
        assertThatThrownBy(() -> catalog(language + ":\n  " + setting))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.yaml:2:", words);
    }
}
