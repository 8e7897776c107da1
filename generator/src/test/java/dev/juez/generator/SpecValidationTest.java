package dev.juez.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecValidationTest {
    private static final String LIST = "N: 0..5, K: 1..10|a: N of -9..9";

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            6 1|1 2 3 4 5 6| ¦ 1:1 ¦ N is 6, but the spec says `N: 0..5`
            2 1|1 10|        ¦ 2:3 ¦ a is 10
            2 1|1|           ¦ 2:2 ¦ asks for 2 here, but there is only 1
            2 1|1 2 3|       ¦ 2:4 ¦ expected the end of the line, but found more: `3`
            2 1|1 2 |        ¦ 2:4 ¦ ends with a space
            2  1|1 2|        ¦ 1:3 ¦ a space too many
            2|1 2|           ¦ 1:2 ¦ expected `K`, but found the end of the line
            2 1|1 2||        ¦ 3:1 ¦ blank line
            2 01|1 2|        ¦ 1:3 ¦ K is written `01`
            2 1|-0 2|        ¦ 2:1 ¦ a is written `-0`
            2 +1|1 2|        ¦ 1:3 ¦ found `+1`
            2 1|1 2.5|       ¦ 2:4 ¦ found `.5`
            0 1|             ¦ 2:1 ¦ the end of the file
            1 99999999999999999999999|1| ¦ 1:3 ¦ K is 99999999999999999999999
            """)
    void theFirstThingOutOfPlaceIsNamed(String input, String place, String cause) {
        assertThatThrownBy(() -> SpecFixtures.read(SpecFixtures.spec(LIST), input))
                .hasMessageStartingWith("1.in:" + place + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            k: 0..2, a: k of 1..9, z: 0..0                         ¦ 0 0|          ¦ 0  0|
            x: -1..1 decimals 2                                    ¦ -0.50|        ¦ -0.5|
            x: 0..9 decimals 0..2                                  ¦ 3|            ¦ 3.141|
            h: 0..23 digits 2 ":" m: 0..59 digits 2                ¦ 07:05|        ¦ 7:05|
            h: 0..23 digits 2 "" m: 0..59 digits 2                 ¦ 0705|         ¦ 0760|
            n: 1..10^30                                            ¦ 1000000000000000000000000000000| ¦ 1000000000000000000000000000001|
            op: {add, addall}, x: 1..2                             ¦ addall 1|     ¦ adda 1|
            s: string(2..3) of [a-cñ]                              ¦ añb|          ¦ abca|
            s: text(1..9) of [a-z]                                 ¦ ab c|         ¦ ab  c|
            a: 0..3 of 1..9 until "0"                              ¦ 4 5 0|        ¦ 4 5|
            a: 1..3 of 1..9 separated by ", "                      ¦ 4, 5|         ¦ 4,5|
            2 of (x: 1..5, y: x..9)                                ¦ 1 1 5 9|      ¦ 1 1 5 4|
            p: 3 as i from 2 of 1..i-1                             ¦ 1 2 3|        ¦ 1 3 3|
            repeat 1..2 until "0 0":|  a, b: 0..9                  ¦ 0 1|0 0|      ¦ 0 0|
            repeat 1..2 until end:|  a: 0..9                       ¦ 1|2|          ¦ 1|2|3|
            repeat 2:|  either:|    "1", x: 1..3|    "10", y: 4..5 ¦ 10 4|1 3|     ¦ 10 3|1 3|
            either:|  x: 1..3|  y: 1..3|or:|  x: 1..3|  "no"       ¦ 2|no|         ¦ 2|si|
            t: 1..2|if t == 1:|  x: 1..3|else:|  "none"            ¦ 2|none|       ¦ 2|3|
            a, b: 1..10^18|require a * b > 10^35                   ¦ 1000000000000000000 100000000000000001| ¦ 1000000000000000000 100000000000000000|
            a: 3 of 1..4*10^18|require sum(a) >= 12*10^18          ¦ 4000000000000000000 4000000000000000000 4000000000000000000| ¦ 4000000000000000000 4000000000000000000 1|
            a: -9..9|require a / 2 == -2 and a % 2 == 1            ¦ -3|           ¦ -5|
            a, b: 0..9|require a / b == 0                          ¦ 0 1|          ¦ 0 0|
            a: 2 of 1..9|b: 2 of 1..9|require a <= b               ¦ 1 5|1 6|      ¦ 1 5|9 4|
            repeat 2:|  a: 2 of 1..9|require each(distinct(a))     ¦ 1 2|1 2|      ¦ 1 2|3 3|
            repeat 2:|  a: 2 of 1..9|require distinct(a)           ¦ 1 2|3 4|      ¦ 1 2|3 1|
            repeat 2:|  x, y: 1..9|require distinct(x, y)          ¦ 1 2|2 1|      ¦ 1 2|1 2|
            repeat 2:|  s: string(1..2) of [ab]|require sorted(s)  ¦ ab|b|         ¦ b|ab|
            a: 3 of 1..9|require sorted(a, strictly, descending)   ¦ 3 2 1|        ¦ 3 2 2|
            N: 3|p: N of 0..N|require tree(N, p)                   ¦ 3|0 1 1|      ¦ 3|0 0 0|
            p: 3 of 0..9|require permutation(p)                    ¦ 2 0 1|        ¦ 2 3 1|
            repeat 3:|  u, v: 1..4|require tree(4, u, v)           ¦ 1 2|4 2|3 1|  ¦ 1 2|2 3|3 1|
            repeat 2:|  u, v: 1..3|require tree(3, u, v, directed) ¦ 2 1|2 3|      ¦ 1 2|3 2|
            N: 3|p: N of 0..N|require tree(N, p)                   ¦ 3|3 3 0|      ¦ 3|2 1 0|
            repeat 3:|  u, v: 0..2|require connected(3, u, v, directed) ¦ 0 1|1 2|2 0| ¦ 0 1|1 2|0 2|
            repeat 2:|  u, v: 1..10^9|require simple(u, v)         ¦ 1 900|900 2|  ¦ 1 900|900 1|
            repeat 3:|  u, v: 1..3|require acyclic(u, v)           ¦ 1 2|2 3|1 3|  ¦ 1 2|2 3|3 1|
            repeat 3:|  u, v: 1..4|require bipartite(u, v)         ¦ 1 2|2 3|3 4|  ¦ 1 2|2 3|3 1|
            repeat 2:|  a: 2 of 0..9|require symmetric(a)          ¦ 1 2|2 3|      ¦ 1 2|3 1|
            s: string(4) of [()[\\]]|require balanced(s)           ¦ ([])|         ¦ ([)]|
            repeat 2:|  g: string(2) of [.#]|require g[2][1] == "#" and count(g, ".") == 3 ¦ ..|#.| ¦ .#|..|
            n: 1..10^18|require prime(n)                           ¦ 999999999999999989| ¦ 3215031751|
            """)
    void eachFormAcceptsAValidInputAndRejectsASimilarInvalidOne(String text, String valid, String invalid) {
        var spec = SpecFixtures.spec(text);
        assertThat(SpecFixtures.text(SpecFixtures.read(spec, valid).content())).isEqualTo(valid.replace('|', '\n'));
        assertThatThrownBy(() -> SpecFixtures.read(spec, invalid)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            m: 1..12 digits 2 "-" d: 1..31 digits 2 ¦ 2-01|  ¦ m is written `2`, but `m: 1..12 digits 2` asks for more digits
            m: 1..12 "-" d: 1..31                   ¦ 02-1|  ¦ m is written `02`, with a zero
            n: 0..2|a: n of 1..9|k: 1..9            ¦ 0|5|   ¦ an empty line (`a: n of 1..9` has no elements here
            n: 0..2|a: n of 1..9                    ¦ 0|     ¦ an empty line (`a: n of 1..9` has no elements here
            repeat 1..9 until "0":|  n: 1..9        ¦ 0|     ¦ asks for its lines 1 to 9 times, but here they come 0 times
            N: 4|p: N of 0..N|require tree(N, p)    ¦ 4|0 3 2 1| ¦ the edge from vertex 3 to its parent 2 closes a cycle
            N: 3|p: N of 0..N|require tree(N, p)    ¦ 3|0 1 0|   ¦ no path leads from vertex 1 to vertex 3
            """)
    void anErrorQuotesTheAuthorsSpec(String text, String input, String cause) {
        assertThatThrownBy(() -> SpecFixtures.read(SpecFixtures.spec(text), input))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            tree(5, u, v)                ¦ 1 2|2 3|3 1|4 5|   ¦ edge 3 (`3 1`) closes a cycle
            tree(5, u, v, directed)      ¦ 1 2|2 3|4 3|4 5|   ¦ edge 3 (`4 3`) gives a vertex a second parent
            tree(6, u, v)                ¦ 1 2|2 3|3 4|4 5|   ¦ the graph has 6 vertices and 4 edges
            tree(5, u, v)                ¦ 1 2|2 9|3 4|4 5|   ¦ edge 2 (`2 9`) has an end that is no vertex
            acyclic(u, v)                ¦ 70 1|30 50|50 70|70 30| ¦ there is the cycle 30 → 50 → 70 → 30
            acyclic(u, v)                ¦ 1 2|2 3|3 3|3 4|   ¦ there is the cycle 3 → 3
            acyclic(u, v, undirected)    ¦ 1 2|1 3|2 3|3 4|   ¦ edge 3 (`2 3`) closes a cycle
            simple(u, v)                 ¦ 1 2|3 4|5 6|4 3|   ¦ edge 4 (`4 3`) repeats edge 2
            simple(u, v)                 ¦ 1 2|3 3|5 6|4 3|   ¦ edge 2 (`3 3`) is a loop
            bipartite(u, v)              ¦ 1 2|2 3|1 3|4 3|   ¦ edge 3 (`1 3`) closes a cycle of odd length
            connected(5, u, v)           ¦ 1 2|2 3|1 3|4 5|   ¦ no path leads from vertex 1 to vertex 4
            connected(3, u, v, directed) ¦ 1 2|2 1|1 3|2 3|   ¦ no path leads from vertex 3 to vertex 1
            """)
    void whatBreaksAGraphPropertyIsNamed(String property, String edges, String cause) {
        var spec = SpecFixtures.spec("repeat 4:|  u, v: 1..99|require " + property);
        assertThatThrownBy(() -> SpecFixtures.read(spec, edges)).hasMessageContaining("does not hold: " + cause);
    }

    @Test
    void aBrokenConstraintIsGivenInItsAuthorsWordsWithTheValuesThatBreakIt() {
        var spec = SpecFixtures.spec("repeat 2 as i:|  a: 1..9|  require a != i");
        assertThatThrownBy(() -> SpecFixtures.read(spec, "2|2|"))
                .hasMessageStartingWith("1.in:2:1: `a != i` (line 3 of the spec) does not hold: a = 2");
    }

    @Test
    void aFileAsWindowsSavesItReadsAsTheCleanOne(@TempDir Path folder) throws IOException {
        var spec = SpecFixtures.spec(LIST);
        for (var bytes : List.of(
                "2 1\r\n1 2\r\n".getBytes(UTF_8),
                "\uFEFF2 1\n1 2\n".getBytes(UTF_8),
                "2 1\n1 2".getBytes(UTF_8),
                "2 1\n1 2\n".getBytes(StandardCharsets.UTF_16))) {
            var input = spec.validate(Files.write(folder.resolve("1.in"), bytes));
            assertThat(input.isClean()).isFalse();
            assertThat(SpecFixtures.text(input.content())).isEqualTo("2 1\n1 2\n");
        }
    }

    @Test
    void aSpecPastedFromAStatementMeansTheSame() {
        var spec = SpecFixtures.spec("\tN:\u00A0−5..2·10^1, “to”, M: 1..9 # why||\trequire N ≤ M");
        assertThat(SpecFixtures.read(spec, "-5 to 1|").meets(SpecFixtures.where(spec, "N ≠ 0")))
                .isTrue();
    }
}
