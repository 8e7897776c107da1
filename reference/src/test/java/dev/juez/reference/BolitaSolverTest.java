package dev.juez.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BolitaSolverTest {
    @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void followingTheBallAgreesWithMovingEveryShell(
            @ForAll @IntRange(min = 1, max = 4) int start,
            @ForAll @Size(min = 1, max = 5000) List<@IntRange(min = 1, max = 6) Integer> moves)
            throws IOException {
        String input = Stream.concat(Stream.of(start, moves.size()), moves.stream())
                .map(number -> number + "\n")
                .collect(Collectors.joining());

        assertThat(SolverRunner.answer("bolita", input)).isEqualTo(BruteForceSolvers.answer("bolita", input));
    }
}
