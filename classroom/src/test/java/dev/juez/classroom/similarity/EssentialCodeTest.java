package dev.juez.classroom.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EssentialCodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            A.java | class A {¶  int a;¶}  | /*¶ * Ana¶ */¶class A { int a; } // fin  | true
            a.py   | def f():¶    g()¶f()  | '''Ana¶3A'''¶def f():¶  g() # x¶¶f() | true
            a.py   | def f():¶    g()¶f()  | def f():¶    g()¶    f()                  | false
            a.py   | print(pi)             | from math import pi¶print(pi)             | false
            a.py   | print('a b')          | print('ab')                               | false
            a.c    | int a;                | #include <math.h>¶int a;                  | false
            """)
    void onlyAChangeOfCodeCounts(String name, String starter, String sent, boolean same) {
        assertThat(EssentialCode.of(starter.replace('¶', '\n'), name)
                        .equals(EssentialCode.of(sent.replace('¶', '\n'), name)))
                .isEqualTo(same);
    }
}
