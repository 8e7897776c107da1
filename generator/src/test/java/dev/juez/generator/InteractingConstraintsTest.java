package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A test set still reaches its limits when the spec's constraints restrict each other. */
class InteractingConstraintsTest {
    private static final Spec WALLED = SpecFixtures.spec("""
            H, W: 3..60
            repeat H as i:
              row: string(W) of [.#SE]
              require row[1] == "#" and row[W] == "#"
              require 1 < i < H or row in [#]
            require count(row, "S") == 1 and count(row, "E") == 1
            """);

    private static final List<GeneratedCase> MAZES = SpecFixtures.generate(WALLED, SpecFixtures.plan(40));

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            H == 3
            H == 60 and W == 60 and count(row, "#") == 236
            H >= 50 and W >= 50 and 500 < count(row, ".") < 2500
            H >= 50 and row[2][2] == "S" and row[H-1][W-1] == "E"
            """)
    void aWalledGridGetsItsShapesWithItsStartAndEndInside(String condition) {
        var wanted = SpecFixtures.where(WALLED, condition);
        assertThat(MAZES)
                .anyMatch(each -> SpecFixtures.read(WALLED, each.input()).meets(wanted));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            N: 1..10^1000                                                     ¦ N <= 10^18   ¦ N == 10^18
            N: 1..10^1000                                                     ¦ N < 10^100   ¦ N == 10^100 - 1
            N: -10^1000..10^1000                                              ¦ abs(N) <= 99 ¦ N == 99
            K: 1..999|repeat K:|  w: string(1..9) of [a-l]|require distinct(w) ¦ len(w) <= 2  ¦ K == 156
            T: 1..9|repeat T:|  K: 1..9|  repeat K:|    w: string(1..99) of [a-z] ¦ sum(len(w)) <= 300 ¦ sum(len(w)) > 285
            a: 4 as i of 1..99                                                ¦ all(i == 4 or a > a[i+1]) ¦ a[1] > a[4]
            """)
    void aSubtaskReachesItsOwnLimit(String text, String subtask, String limit) {
        var spec = SpecFixtures.spec(text);
        var cases = SpecFixtures.generate(
                spec, SpecFixtures.plan(12, new Plan.Subtask("only", SpecFixtures.where(spec, subtask))));
        assertThat(cases)
                .anyMatch(each -> SpecFixtures.read(spec, each.input()).meets(SpecFixtures.where(spec, limit)));
    }
}
