package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The formats of classic problems need nothing but a spec. */
class ClassicSpecsTest {
    /** Limits that a constraint forbids, that only isolated points reach, or that need a whole sum in one row. */
    private static final List<String> EXCUSED = List.of(
            "adjacency-lists.spec k",
            "disjoint-intervals.spec l",
            "disjoint-intervals.spec r",
            "points-in-a-circle.spec x",
            "points-in-a-circle.spec y");

    static List<Named<Path>> classics() throws IOException {
        try (var files = Files.list(Checkout.path("generator/src/test/resources/classics"))) {
            return files.sorted()
                    .map(file -> Named.of(file.getFileName().toString(), file))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("classics")
    void aSetIsValidAndReachesEveryLimit(Path file) throws IOException {
        var text = Files.readString(file);
        assertThat(new CoverageCounter(Spec.parse(file, text), List.of())
                        .coverage()
                        .subtasks())
                .hasSize(1);
        var spec = SpecFixtures.lowered(file, text);
        assertThat(SpecFixtures.validSet(spec, SpecFixtures.plan(30)).missed())
                .extracting(limit -> file.getFileName() + " " + limit.subject())
                .isSubsetOf(EXCUSED);
    }
}
