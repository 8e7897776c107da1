package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that are correct with a course's compilers are accepted, whichever versions this computer has. */
class CompilerVersionsTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    private String grade(String files, TestSet testSet) {
        fixture.writeAll("class/ana", files);
        return verdictAndMessage(
                judge.gradeAll(fixture.folder().resolve("class"), testSet).get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            a.c: #include <stdio.h>¶main() { int n = NULL; long *p = &n; printf("%d", n + four()); return 0; } four() { return 4; } int f() { return; }
            a.cpp: #include <string>¶#include <cstdio>¶using namespace std; int end = 4; int main() { printf("%d", end); }
            a.cpp: #include <cstdio>¶int show(int n) { for (int i = 0; i < n; i++) putchar('4'); } int main() { show(1); }
            a.cpp: #include ".juez/bits/stdc++.h"¶int main() { std::cout << std::vector<int>(4).size(); }
            A.C: #include <cstdio>¶int main() { std::puts("4"); }
            A.C: #include <stdio.h>¶void set(int &n) { n = 4; } int main() { int n; set(n); printf("%d", n); }
            A.C: #include <stdio.h>¶int main() { int class = 4; printf("%d", class); }
            a.c: #include "k.def"¶int main() { puts(K); } | k.def: #define K "4"
            a.py: import functools¶@functools.lru_cache(None)¶def f(n):¶    return f(n - 1) if n else 4¶print(f(50000))
            a.py: import functools¶f = functools.lru_cache(2)(abs)¶[f(n) for n in (1, 2, 1, 3, 2, 1, 1)]¶print(f.cache_info().hits * 2)
            """)
    void aRightProgramIsAccepted(String files) {
        assertThat(grade(files, fixture.sum())).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            A.java: class A { void main() { System.out.println(4); } }
            1 suma.java: void main() { IO.println(4); } // 1 suma
            """)
    void theMainOfJava25IsRunOrElseGetsNoGrade(String file) {
        assertThat(grade(file, fixture.sum()))
                .startsWith(Runtime.version().feature() >= 25 ? "AC" : "JE it is written as only Java 25");
    }

    @Test
    void aFailurePointsToAMissingReturn() {
        assertThat(grade("a.cpp: int f(int n) { n++; } int main() { f(1); }", fixture.sum()))
                .matches("WA .*a.cpp:1.*return.*");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            main.c: int main() { return sumar(); } | draft.c: int resta(int a) { return a - }
            Main.java: class Main { public static void main(String[] a) { sumar(); } } | Draft.java: class Draft { int resta }
            """)
    void aBrokenDraftDoesNotHideTheProgramsOwnError(String files) {
        assertThat(grade(files, fixture.sum())).startsWith("CE").doesNotContainIgnoringCase("draft");
    }

    @Test
    void anEndlessRecursionInPythonIsCalledOne() {
        var set = fixture.sum().withLimits(GradingFixture.ROOMY.withTime(Duration.ofSeconds(1)));
        assertThat(grade("a.py: def f(n):¶    return n * f(n - 1)¶f(4)", set)).containsIgnoringCase("recursion");
    }

    @Test
    void aRecursionThatEndedIsNotBlamedForALaterLoop() {
        var source = "a.py: def f(n):¶    return f(n - 1) if n else sum(range(10**6))¶f(9000)¶while True: pass";
        assertThat(grade(source, fixture.sum().withLimits(GradingFixture.TIGHT)))
                .isEqualTo("TLE it did not finish within 0.3 s");
    }
}
