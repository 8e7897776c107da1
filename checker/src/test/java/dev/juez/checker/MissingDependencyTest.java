package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library that this computer lacks gives no grade, while a student's own typo still fails. */
class MissingDependencyTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            a.py: import no_such_package.part => JE it needs `no_such_package`
            a.py: import maths => RTE
            a.py: import Random => RTE
            a.py: import math.sqrt => RTE
            a.py: raise ImportError("cannot import name 'batched' from 'itertools'") => JE it needs `batched`
            a.py: from math import batched => RTE
            a.c: #include "simpio.h" => JE it needs `simpio.h`
            a.c: int main() { bool right = true; puts(right ? "4" : ""); } => AC
            A.java: import stdlib.StdIn; class A {} => JE it needs `stdlib`
            A.java: class A { public static void main(String[] a) {} static void ask() { javax.swing.JOptionPane.showInputDialog(""); } } => WA
            a.js: require('no-such-package') => JE it needs `no-such-package`
            a.js: require('raedline') => RTE
            a.js: require('./unsent') => RTE
            a.c: #include <no_such_library.h> => JE it needs `no_such_library.h`
            a.c: #include <studio.h> => CE
            a.c: #include <iostream> => CE
            a.c: #include "unsent.h" => CE
            a.cpp: #include <no/such.hpp> => JE it needs `no/such.hpp`
            a.cpp: #include <iostream.h> => CE
            a.rs: use rand::Rng; fn main() {} => JE it needs `rand`
            A.java: import org.nowhere.Pair; class A {} => JE it needs `org.nowhere`
            A.java: class A { public static void main(String[] a) { javax.swing.JOptionPane.showInputDialog(""); } } => JE it opens a window
            script: #!/usr/bin/env no-such-tool => JE its first line asks for `no-such-tool`
            script: #!/usr/bin/no-such-tool -w => JE its first line asks for `/usr/bin/no-such-tool`
            """)
    @Tag("slow")
    void aProgramHasNoGradeOnlyIfItMayBeRightElsewhere(String file, String verdict) {
        fixture.writeAll("class", file);
        var entry =
                judge.gradeAll(fixture.folder().resolve("class"), fixture.sum()).get(0);
        assertThat(verdictAndMessage(entry)).startsWith(verdict);
        assertThat(entry.score() == null).isEqualTo(verdict.startsWith("JE"));
    }
}
