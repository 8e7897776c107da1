package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.juez.files.path.PathNames;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.testing.Needs;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Real programs in each language, as beginners write them and as their editors save them. */
class BeginnerProgramsTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private static final String JAVA_MAIN = "public static void main(String[] args) throws Exception";

    @TempDir
    Path folder;

    private String grade(String name, byte[] source, TestSet testSet) {
        Needs.programs(
                GradingFixture.TOOLS.get(PathNames.extension(Path.of("x" + name.substring(name.lastIndexOf('.'))))));
        var fixture = new GradingFixture(folder);
        return verdictAndMessage(judge.grade(fixture.write(name, source), testSet));
    }

    static Stream<Language> compiledLanguages() {
        return LanguageContractTest.quickLanguages().flatMap(id -> LanguageCatalog.builtIn().withId(id).stream());
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("compiledLanguages")
    void everyLanguageRunsItsSampleUnderAnOddNameInASmallMemory(Language language) {
        var name = "José Pérez/-mi tarea ñ (2)." + language.extensions().get(0).toUpperCase(Locale.ROOT);
        var testSet = new GradingFixture(folder).sum().withLimits(GradingFixture.ROOMY.withMemoryBytes(64 << 20));
        assertThat(grade(name, language.sample().getBytes(UTF_8), testSet)).isEqualTo("AC");
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                arguments("pause.cpp", "AC", """
                        #include <cstdio>
                        #include <cstdlib>
                        int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);
                                     system("pause"); getchar(); getchar(); }"""),
                arguments("deep.cpp", "AC", """
                        #include <cstdio>
                        int down(int n) { volatile char pad[100]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 4; }
                        int main() { printf("%d", down(1000000)); }"""),
                arguments("Deep.java", "AC", """
                        public class Deep {
                            static int down(int n) { return n == 0 ? 4 : down(n - 1); }
                            %s { System.out.println(down(1000000)); } }""".formatted(JAVA_MAIN)),
                arguments("deep.py", "AC", "def down(n):\n    return down(n - 1) if n else 4\nprint(down(10**6))"),
                arguments("Array.java", "AC", """
                        class Array { %s { System.out.println(new byte[200 << 20].length / (50 << 20)); } }
                        """.formatted(JAVA_MAIN)),
                arguments("tarea1.java", "AC", """
                        package mx.escuela.tarea;
                        // public class Nothing { static void main
                        public final class Suma { public static class Inner { long big = 1L << 40; } }
                        class Año { %s { System.out.println(4); } }""".formatted(JAVA_MAIN)),
                arguments("random.py", "AC", "import random\nprint(random.randint(4, 4))\nexit()"),
                arguments("hash.py", "AC", "import sys\nprint(4 + sys.flags.hash_randomization)"),
                arguments(
                        "noisy.py",
                        "RTE it stopped with an error (KeyError: 7)",
                        "import sys\nsys.stderr.write('ñ\\n' * 10**6)\n{}[7]"),
                arguments("guard.py", "AC", "def main():\n    print(4)\nif __name__ == '__main__':\n    main()"),
                arguments("files.c", "AC", """
                        #include <stdio.h>
                        int main() { int a, b; puts("debug"); fscanf(fopen("suma.in", "r"), "%d %d", &a, &b);
                                     fprintf(fopen("suma.out", "w"), "%d", a + b); }"""),
                arguments("prompt.py", "WA line 1: expected 4, found Dame. Print only", "input('Dame N: ')\nprint(4)"),
                arguments("syntax.py", "CE it does not compile (syntax.py:2: SyntaxError", "x = 1\nprint(4"),
                arguments("typo.c", "CE it does not compile (typo.c:1:", "int main() { return x; }"),
                arguments("NoMain.java", "CE it has no `main`", "public class NoMain { void main(int x) {} }"),
                arguments("empty.cpp", "CE the file is empty", " \n"),
                arguments("zero.c", "RTE arithmetic error", "int raise(int);\nint main() { raise(8); }"),
                arguments("null.c", "RTE segmentation fault", "int main() { *(volatile int *) 8 = 1; }"),
                arguments("zero.py", "RTE it stopped with an error (ZeroDivisionError", "print(4)\n1 / 0"),
                arguments(
                        "Index.java",
                        "RTE it stopped with an error (java.lang.ArrayIndexOutOfBoundsException",
                        "class Index { %s { args[0].length(); } }".formatted(JAVA_MAIN)),
                arguments("Huge.java", "MLE", "class Huge { %s { new long[1 << 27].clone(); } }".formatted(JAVA_MAIN)),
                arguments("huge.py", "MLE", "bytearray(1 << 60)"),
                arguments("huge.cpp", "MLE", "char *volatile p; int main() { p = new char[1ULL << 60]; }"),
                arguments("flood.py", "OLE", "while True:\n    print('4' * 100000)"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aProgramGetsItsVerdictAndReason(String name, String expected, String source) {
        assertThat(grade(name, source.getBytes(UTF_8), new GradingFixture(folder).sum()))
                .startsWith(expected);
    }

    static Stream<Arguments> encodings() {
        var python = "# -*- coding: latin-1 -*-\r\nprint('año')\r\n";
        var java = "class A { " + JAVA_MAIN + " { System.out.println(\"año\"); } } // año\r\n";
        var c = "#include <stdio.h>\r\nint main() { puts(\"año\"); } // año\r\n";
        return Stream.of(
                arguments("a.py", python.getBytes(ISO_8859_1)),
                arguments("a.py", ("\uFEFF" + python).getBytes(StandardCharsets.UTF_16LE)),
                arguments("A.java", java.getBytes(ISO_8859_1)),
                arguments("A.java", ("\uFEFF" + java).getBytes(UTF_8)),
                arguments("a.c", c.getBytes(StandardCharsets.UTF_16)));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("encodings")
    void sourceSavedOnWindowsRunsAsItsAuthorMeant(String name, byte[] source) {
        var testSet = GradingFixture.setOf(new GradingFixture(folder).testCase("1", "", "año\n"));
        assertThat(grade(name, source, testSet)).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource({
        "iso-8859-15, ISO-8859-15, 5 €",
        "cp850, IBM850, años",
        "mac_roman, x-MacRoman, años",
        "cp850, UTF-8, años"
    })
    void pythonIsReadInTheEncodingThatItStates(String stated, String saved, String text) {
        Needs.programs("python3");
        var source = "#!/usr/bin/env python\n# -*- coding: %s -*-\nprint('%s')\n".formatted(stated, text);

        var fixture = new GradingFixture(folder);

        var entry = judge.grade(
                fixture.write("a.py", source.getBytes(Charset.forName(saved))),
                GradingFixture.setOf(fixture.testCase("1", "", text)));

        assertThat(GradingFixture.verdictAndMessage(entry)).isEqualTo("AC");
    }

    @Test
    void filesBesideAProgramAreCompiledWithItAndClassmatesAreNot() {
        Needs.programs("gcc", "javac", "python3");
        var fixture = new GradingFixture(folder);
        fixture.write(
                "in/ana/a.c",
                "#include <stdio.h>\n#include \"año.h\"\n#include \"two.c\"\nint main() { printf(\"%d\", two() * dos()); }");
        fixture.write("in/ana/año.h", "int dos(void);");
        fixture.write("in/ana/año.c", "int dos(void) { return 2; }");
        fixture.write("in/ana/two.c", "int two(void) { return 2; }");
        fixture.write("in/beto/b.py", "import random, lib.four\nprint(lib.four.VALUE * random.randint(1, 1))");
        fixture.write("in/beto/lib/four.py", "VALUE = 4");
        fixture.write("in/random.py", "if True:\n    print(input())");
        fixture.write(
                "in/caro/C.java",
                "class C { " + JAVA_MAIN + " { String N = \"\"; System.out.println(N.trim() + Four.get()); } }");
        fixture.write("in/caro/Four.java", "public class Four { static int get() { return 4; } }");
        fixture.write("in/N.java", "class N { " + JAVA_MAIN + " { broken } }");
        fixture.write(
                "in/dora/src/app/Main.java",
                "package app; public class Main { " + JAVA_MAIN + " { util.Out.four(); } }");
        fixture.write(
                "in/dora/src/util/Out.java",
                "package util; public class Out { public static void four() { System.out.println(4); } }");
        fixture.write("in/dora/src/app/Other.java", "package app; public class Other { " + JAVA_MAIN + " {} }");
        fixture.write("in/eva/main.py", "from queue import FOUR\nprint(FOUR)");
        fixture.write("in/eva/queue.py", "FOUR = 4");

        assertThat(Submission.findIn(folder.resolve("in")))
                .extracting(each ->
                        each.name() + " " + judge.grade(each, fixture.sum()).verdict())
                .containsExactly(
                        "ana/a.c AC",
                        "beto/b.py AC",
                        "caro/C.java AC",
                        "dora/src/app/Main.java AC",
                        "dora/src/app/Other.java WA",
                        "eva/main.py AC",
                        "N.java CE",
                        "random.py WA");
    }
}
