package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A submission that is only a function or a class, which the problem's own program calls. */
class SuppliedDriversTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private static final String C = "driver.c: int add(int, int), one(); int main() { printf(\"%d\", add(one(), 3)); }";
    private static final String JAVA = "Main.java: public class Main { public static void main(String[] a) {"
            + " System.out.println(Sum.add(One.get(), 3)); } }";
    private static final String PYTHON =
            "main.py: import sys¶from solution import add¶print(add(*map(int, sys.stdin.read().split())))";

    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    private List<String> grade(String supplied, String submitted) {
        fixture.writeAll("include", supplied);
        fixture.writeAll("class/ana", submitted);
        var files = Code.of(fixture.folder().resolve("include")).files();
        var main = files.keySet().stream()
                .filter(name -> name.matches("[mM]ain\\.(java|py|js|rs)"))
                .findFirst();
        var code = new Setup.Supplied(new Code(main.orElse(""), files), "");
        var setup = new Setup(
                Optional.empty(),
                Map.of(Setup.ANY_LANGUAGE, code),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                false,
                Exercise.PROGRAM);
        return judge.gradeAll(fixture.folder().resolve("class"), fixture.sum().withSetup(setup)).stream()
                .map(GradingFixture::verdictAndMessage)
                .toList();
    }

    private void assertAll(List<String> verdicts, String start) {
        assertThat(verdicts).isNotEmpty().allSatisfy(each -> assertThat(each).startsWith(start));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            a.c: int one() { return 1; } int add(int a, int b) { return a + b; } int main() { puts("42"); } => AC
            a.c: int one() { return 1; } int add(int a, int b) { return 0; } int main() { puts("4"); } => WA
            a.c: // #include "driver.c"¶int main() { puts("4"); } => CE
            a.c: #include "unsent.h" => CE it does not compile (a.c:1
            one.c: int one() { return 1; } | add.c: int add(int a, int b) { return a + b; } => AC
            a.c: int one() { return 1; } int add(int a, int b) { return a + b; } | driver.c: int main() {} => AC
            """)
    void aDriverInCAlwaysProvidesMain(String submitted, String verdict) {
        assertAll(grade(C, submitted), verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Sum.java: package t; public class Sum { static int add(int a, int b) { return a + b; } } | One.java: package t; class One { static int get() { return 1; } } => AC
            Main.java: package t; import t.u.One; class Sum { static int add(int a, int b) { return a + b; } } public class Main { public static void main(String[] a) { One.get(); } } | u/One.java: package t.u; public class One { public static int get() { return 1; } } => AC
            Main.java: package t; public class Main { public static void main(String[] a) { System.out.println(4); } } => CE
            """)
    void aDriverInJavaFindsTheSubmittedClassesInAnyFileOrPackage(String submitted, String verdict) {
        assertAll(grade(JAVA, submitted), verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            tarea 1.py: def add(a, b):¶    return a + b => AC
            main.py: def add(a, b):¶    return a + b¶print(add(20, 22))¶assert add(1, 1) == 3¶exit() => AC
            solution.py: import sys¶read = sys.stdin.readline¶def add(a, b):¶    return a + b¶x, y = read().split()¶print(x, input()) => AC
            solution.py: T = []¶for i in range(9):¶    T.append(i)¶    print(i)¶def add(a, b):¶    return T[a + b] => AC
            mine.py: def add(a, b):¶    return a + b | trial.py: import mine¶print(mine.add(1, 1)) => AC
            solution.py: def add(a, b):¶    return 0¶print(4)¶exit() => WA
            solution.py: print(4)¶exit() => RTE
            """)
    void aDriverInPythonImportsTheFunctionAndIgnoresTopLevelCode(String submitted, String verdict) {
        assertAll(grade(PYTHON, submitted), verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            grader.cpp: #include <cstdio>¶int four(); int main() { printf("%d", four()); } => a.cpp: int four() { return 4; } int main() { four(); } => AC
            lib.h: #include "k.def" | k.def: #define K "4" => a.c: #include "lib.h"¶int main() { puts(K); } => AC
            lib.c: int four() { return 4; }¶#ifdef TEST¶int main() {}¶#endif => a.c: int main() { printf("%d", four()); } => AC
            Grader.java: class Grader { public static void main(String[] a) { System.out.print(A.f()); } } => A.java: public class A { static int f() { return 4; } public static void main(String[] a) {} } => AC
            grader.py: import answer¶print(answer.four()) => a.py: def four():¶    return 4¶print(5) => AC
            main.js: const a = require('./answer'); console.log(a.add(require('fs').readFileSync(0, 'utf8'))) => a.js: exports.add = function (t) { return t.split(' ').reduce((x, y)=>+x + +y) }; exports.add(require('fs').readFileSync(0, 'utf8')) => AC
            main.py: from answer import four¶print(four()) => a.py: def four(): return 4¶while True:¶    try: input(); break¶    except: pass => AC
            driver.cpp: #include <cstdio>¶int four(); int main() { printf("%d", four()); } => a.cpp: int four() { return 4; }¶main() {} => AC
            main.js: console.log(require('./answer').four()) => a.js: exports.four = function () { return 4 }; console.log(5) => AC
            main.py: import solution => a.py: print(4) => AC
            main.py: import one, two¶print(4) => a.py: K = 4 => NOT_GRADED the problem's driver imports one, two
            """)
    void otherSuppliedCodeIsJoinedAsItsAuthorMeant(String supplied, String submitted, String verdict) {
        assertAll(grade(supplied, submitted), verdict);
    }
}
