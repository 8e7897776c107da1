package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionFinderTest {
    private static final String MAIN = "int main() {}";

    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    private List<String> found(String name) {
        return Submission.findIn(fixture.folder().resolve(name)).stream()
                .map(each -> each.student() + ": " + each.name())
                .toList();
    }

    @Test
    void looseFilesComeInNaturalOrderAndOnlyJunkIsLeftOut() {
        List.of(
                        "10.py",
                        "2.py",
                        "Beto.pdf",
                        "ana.h",
                        ".hidden",
                        ".DS_Store",
                        "._2.py",
                        "Thumbs.db",
                        "__MACOSX/2.py",
                        ".git/HEAD")
                .forEach(name -> fixture.write("in/" + name, ""));
        assertThat(found("in"))
                .containsExactly(".hidden: .hidden", "2: 2.py", "10: 10.py", "ana: ana.h", "Beto: Beto.pdf");
        assertThat(found("in/2.py")).containsExactly("2: 2.py");
    }

    @Test
    void theEntriesOfALabelAreOneProgramEach() {
        fixture.write("in/submissions.yaml", "");
        fixture.write("in/accepted/a.cpp", MAIN);
        fixture.write("in/accepted/two/main.py", "print(1)");
        fixture.write("in/accepted/two/spare.py", "print(2)");
        fixture.write("in/mine/b.cpp", MAIN);
        assertThat(found("in")).containsExactly("a: accepted/a.cpp", "two: accepted/two", "b: mine/b.cpp");
        assertThat(found("in/accepted")).containsExactly("a: a.cpp", "two: two");
    }

    @Test
    void aStudentHasOneEntryForEachProgram() throws IOException {
        fixture.write("in/ana/main.cpp", MAIN);
        fixture.write("in/ana/part.cpp", "// int main()\nint f() { return 1; }");
        fixture.write("in/ana/notes.txt", "");
        fixture.write("in/beto/one.cpp", "#include \"io.h\"\n" + MAIN);
        fixture.write("in/beto/io.h", "");
        fixture.write("in/beto/src/two.cpp", MAIN);
        fixture.write("in/caro/x.py", "import y");
        fixture.write("in/caro/y.py", "import x");
        Files.createDirectory(fixture.folder().resolve("in/dani"));
        assertThat(found("in"))
                .containsExactly(
                        "ana: ana/main.cpp",
                        "ana: ana/notes.txt",
                        "beto: beto/one.cpp",
                        "beto: beto/src/two.cpp",
                        "caro: caro/x.py",
                        "dani: dani");
    }

    @Test
    void theFoldersOfSubmissionsAreStudentsUnlessItIsAProblems() {
        fixture.write("submissions/ana/main.cpp", MAIN);
        assertThat(found("submissions")).containsExactly("ana: ana/main.cpp");
        fixture.write("problem.yaml", "");
        assertThat(found("submissions")).containsExactly("main: ana/main.cpp");
    }

    @Test
    void aProgramKeepsItsFilesWhenItsStudentHasAnother() {
        Needs.programs("gcc", "javac");
        var four = "#include <stdio.h>\nvoid four() { puts(\"4\"); }";
        fixture.write("in/ana/main.c", "void four();\nint main() { four(); }");
        fixture.write("in/ana/part.c", four);
        fixture.write("in/ana/src/app/One.java", """
                package app; import util.Out;
                class One { public static void main(String[] args) { Out.four(); } }""");
        fixture.write("in/ana/src/app/Two.java", "class Two { void main() { broken } }");
        fixture.write(
                "in/ana/src/util/Out.java",
                "package util; public class Out { public static void four() { System.out.println(4); } }");
        fixture.write("in/beto/one/a.c", "#include \"../four.h\"\nint main() { four(); }");
        fixture.write("in/beto/two.c", "int main(");
        fixture.write("in/beto/four.h", four);
        try (var judge = LocalJudge.open(fixture.options())) {
            assertThat(Submission.findIn(fixture.folder().resolve("in")))
                    .extracting(each -> each.name() + " "
                            + judge.judge(each, fixture.sum(), Progress.NONE).verdict())
                    .containsExactly(
                            "ana/main.c AC",
                            "ana/src/app/One.java AC",
                            "ana/src/app/Two.java CE",
                            "beto/one/a.c AC",
                            "beto/two.c CE");
        }
    }

    @Test
    void aFileThatAClassmateImportsIsStillASubmission() {
        fixture.write("in/ana.py", GradingFixture.SUM_IN_PYTHON);
        fixture.write("in/beto.py", "import ana, reading");
        fixture.write("in/reading.py", "def numbers():\n    return input().split()");
        assertThat(found("in")).containsExactly("ana: ana.py", "beto: beto.py", "reading: reading.py");
    }

    @Test
    void aMissingPathIsRefused() {
        assertThatThrownBy(() -> found("nowhere")).hasMessageContainingAll("nowhere", "no such file");
    }

    @Test
    void projectFilesAreListedOnlyWhenTheyCameWithoutASource() {
        var files = "ana/main.cpp ana/suma.cbp ana/obj/main.o ana/.idea/misc.xml eva/suma.cbp luis.cpp luis.o rosa.cbp";
        Stream.of(files.split(" ", -1)).forEach(name -> fixture.write("class/" + name, MAIN));

        assertThat(Submission.findIn(fixture.folder().resolve("class")))
                .extracting(Submission::name)
                .containsExactly("ana/main.cpp", "eva/suma.cbp", "luis.cpp", "rosa.cbp");
    }
}
