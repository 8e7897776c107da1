package dev.juez.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CruiseSolverTest {
    private static final int MAX_PASSES = 1_000_000_000;

    @Property(seed = "2", tries = 500, edgeCases = EdgeCasesMode.NONE)
    void skippingCyclesAgreesWithSailingEveryRiver(
            @ForAll("smallRoutes") Route route, @ForAll @IntRange(min = 1, max = 60) int passes) throws IOException {
        String input = route.input(passes);

        assertThat(SolverRunner.answer("cruise", input)).isEqualTo(BruteForceSolvers.answer("cruise", input));
    }

    @Property(seed = "3", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void skippingCyclesAgreesWithDoublingOnLongCruises(
            @ForAll("routes") Route route, @ForAll @IntRange(min = 1, max = MAX_PASSES) int passes) throws IOException {
        for (int k : List.of(passes, MAX_PASSES + 1 - passes)) {
            assertThat(SolverRunner.answer("cruise", route.input(k))).isEqualTo(route.finalPortByDoubling(k) + "\n");
        }
    }

    /** Random rivers give short tails and cycles, so the longest are built: a line whose end leads back to an entry. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 500, 999})
    void theLongestTailsAndCyclesAreRightAroundTheirEnds(int entry) throws IOException {
        List<Integer> line = IntStream.rangeClosed(1, 1000)
                .mapToObj(port -> port == 1000 ? entry : port + 1)
                .toList();
        var route = new Route(line, line, List.of('L'));

        for (int k : List.of(Math.max(1, entry - 1), entry, entry + 1, 999, 1000, 1001, MAX_PASSES)) {
            assertThat(SolverRunner.answer("cruise", route.input(k))).isEqualTo(route.finalPortByDoubling(k) + "\n");
        }
    }

    @Provide
    Arbitrary<Route> smallRoutes() {
        return routesUpTo(12, 6);
    }

    @Provide
    Arbitrary<Route> routes() {
        return routesUpTo(1000, 500);
    }

    private static Arbitrary<Route> routesUpTo(int maxPorts, int maxTurns) {
        var turns = Arbitraries.of('L', 'R').list().ofMinSize(1).ofMaxSize(maxTurns);
        return Arbitraries.integers().between(1, maxPorts).flatMap(ports -> {
            // Shuffled rivers never merge, so the cruise does not collapse into a short cycle.
            var rivers = Arbitraries.oneOf(
                    Arbitraries.integers().between(1, ports).list().ofSize(ports),
                    Arbitraries.shuffle(IntStream.rangeClosed(1, ports).boxed().toList()));
            return Combinators.combine(rivers, rivers, turns).as(Route::new);
        });
    }

    record Route(List<Integer> left, List<Integer> right, List<Character> turns) {
        String input(int passes) {
            var lines = new StringJoiner("\n", "", "\n");
            lines.add(left.size() + " " + turns.size() + " " + passes);
            for (int i = 0; i < left.size(); i++) {
                lines.add(left.get(i) + " " + right.get(i));
            }
            return lines.add(turns.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                    .toString();
        }

        /** Squares the table of one pass once for each bit of K, and never looks for a cycle. */
        int finalPortByDoubling(int passes) {
            List<Integer> jump = IntStream.rangeClosed(1, left.size()).boxed().toList();
            for (char turn : turns) {
                jump = then(jump, turn == 'L' ? left : right);
            }
            int port = 1;
            for (int bits = passes; bits > 0; bits /= 2) {
                if (bits % 2 == 1) {
                    port = jump.get(port - 1);
                }
                jump = then(jump, jump);
            }
            return port;
        }

        private static List<Integer> then(List<Integer> first, List<Integer> second) {
            return first.stream().map(port -> second.get(port - 1)).toList();
        }
    }
}
