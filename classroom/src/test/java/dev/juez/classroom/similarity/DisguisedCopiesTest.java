package dev.juez.classroom.similarity;

import static dev.juez.classroom.similarity.RandomProgram.compare;
import static dev.juez.classroom.similarity.RandomProgram.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Similarity;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DisguisedCopiesTest {
    @Provide
    Arbitrary<String> languages() {
        return Arbitraries.of("c", "cpp", "java", "python", "javascript", "rust", "go");
    }

    @Property(tries = 150)
    void namesLiteralsCommentsLayoutAndTheOrderOfFunctionsMoveNoShare(
            @ForAll("languages") String language, @ForAll int seed) {
        var taken = RandomProgram.random(seed, 5, 4);
        var original = entry(
                "ana",
                "p",
                language,
                taken.plus(RandomProgram.random(seed + 1L, 1, 4)).in(language));
        var copy = taken.plus(RandomProgram.random(seed + 2L, 1, 4));

        var plain = compare(List.of(original, entry("beto", "p", language, copy.in(language))))
                .pairs();
        var disguised = compare(
                        List.of(original, entry("beto", "p", language, copy.disguised(language, new Random(seed)))))
                .pairs();

        assertThat(plain).hasSize(1);
        assertThat(plain.get(0).share()).isBetween(0.7, 0.99);
        assertThat(disguised)
                .extracting(Similarity.Pair::share)
                .containsExactly(plain.get(0).share());
        assertThat(disguised.get(0).tokens()).isEqualTo(plain.get(0).tokens());
    }

    @Property(tries = 50)
    void paddingDoesNotThinACopy(@ForAll("languages") String language, @ForAll int seed) {
        var original = RandomProgram.random(seed, 2, 5);
        var padded = original.plus(RandomProgram.random(seed + 1L, 10, 5));

        var found = compare(List.of(
                entry("ana", "p", language, original.in(language)), entry("beto", "p", language, padded.in(language))));

        assertThat(found.pairs().get(0).share()).isGreaterThan(0.9);
    }

    @Property(tries = 150)
    void anyTextIsTakenAndItsRunsLieWithinIt(@ForAll("languages") String language, @ForAll long seed) {
        var pieces = List.of(
                "{",
                "}",
                "(",
                ")",
                "\n",
                "\n  ",
                "def ",
                "#define ",
                "\"",
                "'",
                "<",
                ">",
                ";",
                "a ",
                "b ",
                "1 ",
                "+",
                "std",
                "::",
                "\\",
                "\0",
                "\uD83D");
        var text = String.join(
                "",
                new Random(seed)
                        .ints(600, 0, pieces.size())
                        .mapToObj(pieces::get)
                        .toList());

        var found = compare(List.of(entry("ana", "p", language, text), entry("beto", "p", language, text)));

        assertThat(found.pairs().isEmpty()).isEqualTo(found.tooShort().size() == 2);
        assertThat(found.pairs().stream().flatMap(pair -> pair.runs().stream()))
                .allSatisfy(run -> assertThat(
                                List.of(1, run.first().from(), run.first().to(), text.split("\n", -1).length))
                        .isSorted());
    }
}
