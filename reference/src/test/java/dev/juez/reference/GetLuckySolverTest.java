package dev.juez.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GetLuckySolverTest {
    private static final int MAX = 1_000_000_000;

    @Property(seed = "4", tries = 1000)
    void theFormulaAgreesWithTurningOnePlaceAtATime(
            @ForAll @IntRange(min = 1, max = 300) int m,
            @ForAll @IntRange(max = 299) int start,
            @ForAll @IntRange(max = 300) int k,
            @ForAll @IntRange(max = 300) int n)
            throws IOException {
        String input = input(m, start % m, k, n);

        assertThat(SolverRunner.answer("getlucky", input)).isEqualTo(BruteForceSolvers.answer("getlucky", input));
    }

    @Property(seed = "5", tries = 1000)
    void theFormulaAgreesWithDoublingUpToTheLimits(
            @ForAll @IntRange(min = 1, max = MAX) int m,
            @ForAll @IntRange(max = MAX - 1) int start,
            @ForAll @IntRange(max = MAX) int k,
            @ForAll @IntRange(max = MAX) int n)
            throws IOException {
        int f = start % m;

        assertThat(SolverRunner.answer("getlucky", input(m, f, k, n))).isEqualTo(byDoubling(m, f, k, n) + "\n");
        assertThat(SolverRunner.answer("getlucky", input(m, f, MAX - k, MAX - n)))
                .isEqualTo(byDoubling(m, f, MAX - k, MAX - n) + "\n");
    }

    private static String input(int m, int f, int k, int n) {
        return m + " " + f + " " + k + " " + n + "\n";
    }

    /** Never multiplies, and throws where a sum would overflow. */
    private static int byDoubling(int m, int f, int k, int n) {
        int frequency = f;
        int stride = k;
        for (int bits = n; bits > 0; bits /= 2) {
            if (bits % 2 == 1) {
                frequency = Math.addExact(frequency, stride) % m;
            }
            stride = Math.addExact(stride, stride) % m;
        }
        return frequency;
    }
}
