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

class FindingTest {
    private static final String MAIN = "int main() {}";

    private GradingFixture room;

    @BeforeEach
    void enter(@TempDir Path folder) {
        room = new GradingFixture(folder);
    }

    private List<String> found(String name) {
        return Submission.findIn(room.folder().resolve(name)).stream()
                .map(each -> each.student() + ": " + each.name())
                .toList();
    }

    @Test
    void looseFilesComeInNaturalOrderAndOnlyLitterIsLeftOut() {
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
                .forEach(name -> room.write("in/" + name, ""));
        assertThat(found("in"))
                .containsExactly(".hidden: .hidden", "2: 2.py", "10: 10.py", "ana: ana.h", "Beto: Beto.pdf");
        assertThat(found("in/2.py")).containsExactly("2: 2.py");
    }

    @Test
    void theEntriesOfALabelAreOneProgramEach() {
        room.write("in/submissions.yaml", "");
        room.write("in/accepted/a.cpp", MAIN);
        room.write("in/accepted/two/main.py", "print(1)");
        room.write("in/accepted/two/spare.py", "print(2)");
        room.write("in/mine/b.cpp", MAIN);
        assertThat(found("in")).containsExactly("a: accepted/a.cpp", "two: accepted/two", "b: mine/b.cpp");
        assertThat(found("in/accepted")).containsExactly("a: a.cpp", "two: two");
    }

    @Test
    void aStudentHasOneEntryForEachProgram() throws IOException {
        room.write("in/ana/main.cpp", MAIN);
        room.write("in/ana/part.cpp", "// int main()\nint f() { return 1; }");
        room.write("in/ana/notes.txt", "");
        room.write("in/beto/one.cpp", "#include \"io.h\"\n" + MAIN);
        room.write("in/beto/io.h", "");
        room.write("in/beto/src/two.cpp", MAIN);
        room.write("in/caro/x.py", "import y");
        room.write("in/caro/y.py", "import x");
        Files.createDirectory(room.folder().resolve("in/dani"));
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
        room.write("submissions/ana/main.cpp", MAIN);
        assertThat(found("submissions")).containsExactly("ana: ana/main.cpp");
        room.write("problem.yaml", "");
        assertThat(found("submissions")).containsExactly("main: ana/main.cpp");
    }

    @Test
    void aProgramKeepsItsFilesWhenItsStudentHasAnother() {
        Needs.programs("gcc", "javac");
        var four = "#include <stdio.h>\nvoid four() { puts(\"4\"); }";
        room.write("in/ana/main.c", "void four();\nint main() { four(); }");
        room.write("in/ana/part.c", four);
        room.write("in/ana/src/app/One.java", """
                package app; import util.Out;
                class One { public static void main(String[] args) { Out.four(); } }""");
        room.write("in/ana/src/app/Two.java", "class Two { void main() { broken } }");
        room.write(
                "in/ana/src/util/Out.java",
                "package util; public class Out { public static void four() { System.out.println(4); } }");
        room.write("in/beto/one/a.c", "#include \"../four.h\"\nint main() { four(); }");
        room.write("in/beto/two.c", "int main(");
        room.write("in/beto/four.h", four);
        try (var judge = LocalJudge.open(room.options())) {
            assertThat(Submission.findIn(room.folder().resolve("in")))
                    .extracting(each -> each.name() + " "
                            + judge.judge(each, room.sum(), Progress.NONE).verdict())
                    .containsExactly(
                            "ana/main.c AC",
                            "ana/src/app/One.java AC",
                            "ana/src/app/Two.java CE",
                            "beto/one/a.c AC",
                            "beto/two.c CE");
        }
    }

    @Test
    void importingAClassmateDoesNotHideHer() {
        room.write("in/ana.py", GradingFixture.SUM_IN_PYTHON);
        room.write("in/beto.py", "import ana, reading");
        room.write("in/reading.py", "def numbers():\n    return input().split()");
        assertThat(found("in")).containsExactly("ana: ana.py", "beto: beto.py", "reading: reading.py");
    }

    @Test
    void aMissingPathIsRefused() {
        assertThatThrownBy(() -> found("nowhere")).hasMessageContainingAll("nowhere", "no such file");
    }

    @Test
    void projectFilesAreListedOnlyWhenTheyCameWithoutASource() {
        var files = "ana/main.cpp ana/suma.cbp ana/obj/main.o ana/.idea/misc.xml eva/suma.cbp luis.cpp luis.o rosa.cbp";
        Stream.of(files.split(" ", -1)).forEach(name -> room.write("class/" + name, MAIN));

        assertThat(Submission.findIn(room.folder().resolve("class")))
                .extracting(Submission::name)
                .containsExactly("ana/main.cpp", "eva/suma.cbp", "luis.cpp", "rosa.cbp");
    }
}
