package dev.juez.generator.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.generator.ParsedSpec;
import dev.juez.generator.SpecFixtures;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.coverage.AnswerSummary;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.io.InputBytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CaseSelectorTest {
    private static final ParsedSpec SPEC = new ParsedSpec("N: 1..99|a: N of 1..9");
    private static final InputSpace SPACE = SPEC.space();
    private static final List<CaseQuota> QUOTAS = CaseQuota.distribute(List.of(SPACE));

    /** A candidate whose input is just its name. */
    private static Candidate candidate(String name, InputScale scale, double weight, String answer, String... limits)
            throws IOException {
        var edgeCase = EdgeCase.ofVariation(scale, name, Message.of("generator", "idea.random"), weight, 0.5);
        var input = InputBytes.of(Content.of(name));
        var output = Content.of(answer);
        return new Candidate(
                InputRequest.of(SPACE, edgeCase, 1),
                input,
                ByteFingerprint.of(input.buffer()),
                output,
                AnswerSummary.of(output),
                new BitSet(),
                Set.of(limits),
                Map.of());
    }

    private static List<String> choose(int count, long maxBytes, Candidate... pool) {
        var selector = new CaseSelector(QUOTAS, List.of(pool), List.of(), maxBytes);
        selector.fillTo(count);
        return selector.chosen().stream()
                .map(chosen -> SpecFixtures.text(chosen.input()))
                .toList();
    }

    @Test
    void aSingleCaseIsOfTheLargestScale() throws IOException {
        assertThat(choose(
                        1, 1000, candidate("tiny", InputScale.TINY, 99, "A"), candidate("max", InputScale.MAX, 1, "B")))
                .containsExactly("max");
    }

    @Test
    void aCaseThatReachesALimitBeatsAHeavierOne() throws IOException {
        var chosen = choose(
                1,
                1000,
                candidate("heavier", InputScale.MAX, 5.2, "A"),
                candidate("limit", InputScale.MAX, 5, "A", "N max"));

        assertThat(chosen).containsExactly("limit");
    }

    @Test
    void aNewAnswerBeatsARepeatedOne() throws IOException {
        var chosen = choose(
                2,
                1000,
                candidate("first", InputScale.MAX, 9, "NOPE"),
                candidate("repeat", InputScale.MAX, 5.5, "NOPE"),
                candidate("different", InputScale.MAX, 5, "YES"));

        assertThat(chosen).containsExactly("first", "different");
    }

    @Test
    void duplicatesAndCasesOverTheSizeCapAreLeftOutAndTheRestSortedBySize() throws IOException {
        var chosen = choose(
                9,
                40,
                candidate("longer", InputScale.MAX, 9, "A"),
                candidate("longer", InputScale.SMALL, 9, "A"),
                candidate("x".repeat(50), InputScale.MAX, 99, "B"),
                candidate("ab", InputScale.TINY, 1, "C"));

        assertThat(chosen).containsExactly("ab", "longer");
    }

    @Test
    void theSpaceWithNoConditionIsDueMoreThanAnyOther() {
        var spaces = new ArrayList<>(List.of(SPACE));
        for (int n = 1; n <= 6; n++) {
            spaces.add(InputSpace.of(
                    "n" + n, List.of(SPEC.constraint("N <= " + n)), SPEC.layout(), SPEC.declared(), 1 << 20, false));
        }

        var quotas = CaseQuota.distribute(spaces);

        assertThat(quotas.stream().mapToDouble(CaseQuota::share).sum()).isCloseTo(1, within(1e-9));
        var shares = quotas.stream()
                .collect(Collectors.groupingBy(
                        quota -> quota.space().name(), Collectors.summingDouble(CaseQuota::share)));
        double unconditional = shares.remove("");
        assertThat(shares.values()).hasSize(6).allMatch(share -> 2 * share < unconditional);
    }
}
