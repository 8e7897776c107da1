package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CoverageCounterTest {
    private static final Spec SPEC = SpecFixtures.spec("N: 1..3, K: 1..100|a: N of -5..5|require N * K <= 200");

    private static Coverage of(List<Plan.Subtask> subtasks, String... inputsAndAnswers) throws IOException {
        var counter = new CoverageCounter(SPEC, subtasks);
        for (int i = 0; i < inputsAndAnswers.length; i += 2) {
            counter.add(SpecFixtures.read(SPEC, inputsAndAnswers[i]), Content.of(inputsAndAnswers[i + 1]));
        }
        return counter.coverage();
    }

    private static Stream<String> missed(Coverage.SubtaskCoverage part) {
        return part.missed().stream()
                .map(limit -> limit.subject() + "=" + limit.value() + " got "
                        + limit.nearest().orElseThrow());
    }

    @Test
    void eachSubtaskIsHeldToItsOwnLimits() throws IOException {
        var subtasks = List.of(
                new Plan.Subtask("small", SpecFixtures.where(SPEC, "K <= 10")),
                new Plan.Subtask("all", Condition.ALWAYS));

        var parts = of(subtasks, "1 1|-5|", "1\n", "3 10|0 4 0|", "2\n", "1 99|5|", "3\n")
                .subtasks();

        assertThat(parts).extracting(Coverage.SubtaskCoverage::cases).containsExactly(2, 3);
        assertThat(missed(parts.get(0))).containsExactly("a=5 got 4");
        assertThat(missed(parts.get(1))).containsExactly("K=100 got 99");
    }

    @Test
    void equalInputsCountOnceHoweverTheyWereSaved() throws IOException {
        var coverage = of(List.of(), "1 1|0|", "NO\n", "1 2|0|", "NO", "1 1\r|0", "NO\n", "1 3|0|", "NO NO\n");

        assertThat(coverage.subtasks().get(0).answers()).isEqualTo(new Coverage.AnswerSpread(2, Optional.of("NO"), 2));
    }
}
