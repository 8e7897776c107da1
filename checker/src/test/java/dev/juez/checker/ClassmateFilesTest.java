package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One student's loose file never uses another's. */
class ClassmateFilesTest {
    @AutoClose
    private static LocalJudge judge;

    private GradingFixture fixture;

    @BeforeAll
    static void openJudge(@TempDir Path folder) {
        judge = LocalJudge.open(new GradingFixture(folder).options());
    }

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            ana.py: print(4) | beto.py: import ana
            ana.py: def go():¶    print(4)¶go() | beto.py: import ana
            ana.py: FOUR = 4 | beto.py: import ana¶print(ana.FOUR) | caro.py: print(4)
            ana/main.py: print(4) | beto.py: import ana.main
            ana.js: console.log(4) | beto.js: require('./ana')
            ana.c: int main() { puts("4"); } | beto.c: #include "ana.c"
            ana.c: int main() {} | ana_parts.h: int four = 4; | beto.c: #include "ana_parts.h"¶int main() {}
            Ana.java: class Ana { public static void main(String[] a) {} } | beto.java: class B { public static void main(String[] a) { Ana.main(a); } }
            ana.h: int main() { puts("4"); } | beto.c: #include "ana.h"
            ana.h: int four() { return 4; } | beto.c: #include "ana.h"
            ana.py: print(4) | util.py: print(4) | beto.py: import ana, util
            ana.rs: pub fn main() {} | beto.rs: mod ana; fn main() { ana::main() }
            """)
    void aProgramThatNeedsAClassmatesFileHasNoGradeAndShowsNoneOfIt(String files) {
        fixture.writeAll("class", files);
        var found = Submission.findIn(fixture.folder().resolve("class"));
        assertThat(found).anyMatch(each -> each.student().equalsIgnoreCase("ana"));
        var beto = found.stream().filter(each -> each.student().equals("beto")).findFirst();
        var entry = judge.judge(beto.orElseThrow(), fixture.sum(), Progress.NONE);
        assertThat(verdictAndMessage(entry)).matches("NOT_GRADED it uses [aA]na.*classmate.*");
        assertThat(entry.sources()).hasSize(1);
    }

    @Test
    void aFileThatIsNamedByItselfUsesItsModulesAndNoOtherProgram() {
        fixture.writeAll(
                "class", "ana.py: print(4) | beto.py: import ana | caro.py: import k¶print(k.K) | k.py: K = 4");
        assertThat(verdictAndMessage(
                        fixture.gradeAll("class/beto.py", fixture.sum()).get(0)))
                .startsWith("NOT_GRADED it uses ana.py");
        fixture.writeAll("own", "main.py: import k¶print(k.K) | k.py: K = 4¶if __name__ == '__main__': print(0)");
        assertThat(verdictAndMessage(
                        fixture.gradeAll("own/main.py", fixture.sum()).get(0)))
                .isEqualTo("AC");
        assertThat(verdictAndMessage(
                        fixture.gradeAll("class/caro.py", fixture.sum()).get(0)))
                .isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            suma.py: import k¶print(k.K) | k.py: K = 4 => 1
            main.py: import k¶print(k.K) | k.py: K = 4¶if __name__ == "__main__": print(0) => 1
            suma.py: import util¶print(util.K) | util.py: K = 4¶if __name__ == "__main__": print(0) => 1
            main.py: import util¶print(util.K) | util.py: K = 4 | test_util.py: import util¶print(0) => 1
            ana.c: #include "four.h"¶int main() { puts(FOUR); } | four.h: #define FOUR "4" | beto.py: print(4) => 2
            ana.py: print(4) | beto.py: try:¶    import ana¶except ImportError:¶    print(4) => 2
            """)
    void whatNeedsNoClassmateIsGraded(String files, int programs) {
        fixture.writeAll("class", files);
        assertThat(Submission.findIn(fixture.folder().resolve("class")))
                .map(submission -> judge.judge(submission, fixture.sum(), Progress.NONE))
                .map(GradingFixture::verdictAndMessage)
                .hasSize(programs)
                .containsOnly("AC");
    }
}
