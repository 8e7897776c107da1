package dev.juez.generator;

import static dev.juez.generator.SpecFixtures.spec;
import static dev.juez.generator.SpecFixtures.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The cases that are added to a set when no count is stated, and those that the reference's source calls for. */
class SmallCasesTest {
    private static Plan plan(int smallCount, Plan.Subtask... subtasks) {
        return new Plan(7, 20, smallCount, 1 << 20, List.of(subtasks), List.of(), false);
    }

    private static List<String> inputs(List<GeneratedCase> cases) {
        return cases.stream()
                .map(each -> SpecFixtures.text(each.input()).strip())
                .toList();
    }

    @Test
    void aSubtaskWithFewInputsHasThemAll() {
        var spec = spec("a: 1..10^9, b: 1..10^9");
        var plan = plan(
                30,
                new Plan.Subtask("few", where(spec, "a <= 9 and b < a")),
                new Plan.Subtask("all", Condition.ALWAYS));

        assertThat(SpecFixtures.generate(spec, plan).stream()
                        .filter(each -> each.subtasks().contains("few")))
                .hasSize(36);
    }

    @Test
    void aStatedCountIsACap() {
        assertThat(SpecFixtures.generate(spec("n: 1..100"), plan(0))).hasSize(20);
    }

    @Test
    void aSubtaskHasEverySymbolFirstLastAndAloneAndEveryPair() {
        var spec = spec("s: string(1..200) of [A-C]");
        var plan = plan(
                200, new Plan.Subtask("short", where(spec, "len(s) <= 30")), new Plan.Subtask("all", Condition.ALWAYS));

        var inputs = inputs(SpecFixtures.generate(spec, plan)).stream()
                .filter(input -> input.length() <= 30)
                .toList();

        for (var pattern : List.of("A{4,}", "C{4,}", "B[AC]{3,}", "[AB]{3,}C", "(AC){2,}A?", "(BC){2,}B?")) {
            assertThat(inputs).as(pattern).anyMatch(input -> input.matches(pattern));
        }
    }

    /** Stands for a reference that compares {@code n % 4001} with 0, and {@code n} with 777,777. */
    private static ReferenceTracer tracer(boolean traces) {
        return new ReferenceTracer() {
            @Override
            public List<BigDecimal> constants() {
                return traces ? List.of() : List.of(BigDecimal.valueOf(777_777));
            }

            @Override
            public int affordableRuns() {
                return 200;
            }

            @Override
            public Trace trace(Content input) {
                long n = Long.parseLong(SpecFixtures.text(input).strip());
                return new Trace(
                        traces ? List.of(new Compared(0, 1, n % 4001, 0), new Compared(1, 2, n, 777_777)) : List.of(),
                        false);
            }
        };
    }

    private static List<String> guided(boolean traces, int threads) {
        return inputs(new Generator(spec("n: 1..10^6"), SpecFixtures.CHECKSUM, tracer(traces), threads)
                .generate(plan(40), Progress.NONE));
    }

    @Test
    void everyComparisonIsMetWithEqualityAndOneStepToEitherSide() {
        var inputs = guided(true, 2);

        assertThat(inputs).contains("777776", "777777", "777778").anyMatch(n -> Long.parseLong(n) % 4001 == 0);
        assertThat(guided(true, 1)).isEqualTo(inputs);
    }

    @Test
    void aReferenceThatCannotBeTracedStillGivesItsConstants() {
        assertThat(guided(false, 2)).contains("777776", "777777", "777778");
    }
}
