package dev.juez.source.csharp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CSharpAdapterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '¬', textBlock = """
            true  ~ Console.WriteLine(4);                                             ~ CS1525: Unexpected symbol `Console'
            true  ~ namespace A; class P { static void Main() {} }                    ~ CS1525: Unexpected symbol `;'
            true  ~ class P { static void Main() { Console.Write(4); } }              ~ CS0103: The name `Console' does not exist
            true  ~ class P { static void Main() { int F() { return 4; } } }          ~ CS1525: Unexpected symbol `('
            false ~ using System; class P { static void Main() { int x = 4 x++; } }   ~ CS1525: Unexpected symbol `x'
            false ~ class P { static void Main() { total = 4; } }                     ~ CS0103: The name `total' does not exist
            false ~ class P { static void main() {} }                                 ~ CS5001: Program `p.exe' has no `Main'
            false ~ Console.WriteLine(4)                                              ~ CS1002: ; expected
            """)
    void onlyWhatMonoMayRefuseForItsAgeGetsNoGrade(boolean newer, String source, String error) throws IOException {
        var adapter = LanguageCatalog.builtIn().withId("csharp").orElseThrow().adapter();
        assertThat(adapter.newerCompilerNeeded(Path.of(""), List.of(source), "a.cs(1,1): error " + error)
                        .isPresent())
                .isEqualTo(newer);
    }
}
