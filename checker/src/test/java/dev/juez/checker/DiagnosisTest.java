package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Model-written programs with beginners' mistakes, in which ¶ is a line end. */
class DiagnosisTest {
    private static final SharedJudge JUDGE = new SharedJudge();

    @TempDir
    Path folder;

    @AfterAll
    static void closeJudge() {
        JUDGE.close();
    }

    private Report.Entry diagnose(String name, String program) {
        Needs.programs(GradingFixture.TOOLS.get(name.substring(name.lastIndexOf('.') + 1)));
        var fixture = new GradingFixture(folder);
        var cases = GradingFixture.setOf(
                fixture.testCase("secret/large", "2000000000 1000000001\n", "3000000001\n"),
                fixture.testCase("secret/small", "7 0\n", "7\n"));
        return JUDGE.gradeAndDiagnose(fixture.write(name, program.replace('¶', '\n')), cases);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.c | #include <stdio.h>¶int main() { int a, b; scanf("%d %d", &a, &b);¶printf("%d", a + b); } | WA | overflow | 3 | | secret/large
            a.c | #include <stdio.h>¶int main() { int a = 0;¶scanf("%d", a); } | RTE | missing-ampersand | 3 | | secret/small
            a.c | #include <stdio.h>¶int main() { int n, s; scanf("%d", &n);¶for (int i = 0; i < n % 9; i++) s ^= i; printf("%d!", s); } | WA | unset-variable | 3 | s | secret/small
            a.c | int main() {¶return total; } | CE | unknown-name | 2 | total |
            a.c | int main() {¶print("7"); } | CE | unknown-name | 2 | print |
            a.c | #include <stdio.h>¶int main() { int a; scanf("%d", &a);¶printf("%s.", a); } | RTE | wrong-format | 3 | | secret/small
            a.cpp | #include <iostream>¶int main() { int a; std::cin << a; } | CE | reversed-arrows | 2 | |
            A.java | class A { public static void main(String[] x) {¶system.out.println(); } } | CE | unknown-name | 2 | |
            A.java | class A { public static void main(String[] x) { var in = new java.util.Scanner(System.in);¶in.next(); in.next(); Integer.parseInt(in.nextLine()); } } | RTE | empty-line-as-number | 2 | | secret/small
            a.py | import statistics¶def f():¶  return statistics.mean([])¶f() | RTE | crash | 3 | | secret/small
            a.py | def f(n):¶  return f(n - 1) if n else g(int(input()))¶def g(n): pass¶def h(): f(1); f(2)¶def i(): h()¶def j(): i()¶def k(): j()¶def l(): k()¶def m(): l()¶m() | RTE | not-a-number | 2 | | secret/small
            a.py | a = 1¶  print(a) | CE | indentation | 2 | |
            tarea.java | public class Suma { public static void main(String[] x) {¶var in = new java.util.Scanner(System.in);¶while (true) in.nextInt(); } } | RTE | input-ended | 3 | | secret/small
            a.js | const v = [];¶console.log(v[0].x); | RTE | no-value | 2 | | secret/small
            """)
    void namesTheStudentsOwnLineOnTheSmallestFailingCase(
            String file, String program, Verdict verdict, String kind, int line, String name, String caseName) {
        var entry = diagnose(file, program);

        assertThat(entry.verdict()).isEqualTo(verdict);
        assertThat(entry.diagnosis())
                .isEqualTo(new Diagnosis(kind, file, line, name, kind.equals("unset-variable"), caseName));
        assertThat(entry.diagnosis().advice().in(Locale.forLanguageTag("es"))).doesNotContain(kind);
    }

    @Test
    void aMistakeOfLogicHasNoDiagnosis() {
        var entry = diagnose("a.c", "#include <stdio.h>¶int main() { char t[20]; scanf(\"%s\", &t); puts(t); }");

        assertThat(entry.verdict()).isEqualTo(Verdict.WA);
        assertThat(entry.diagnosis()).isNull();
    }
}
