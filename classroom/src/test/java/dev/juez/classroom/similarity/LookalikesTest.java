package dev.juez.classroom.similarity;

import static dev.juez.classroom.similarity.RandomProgram.compare;
import static dev.juez.classroom.similarity.RandomProgram.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LookalikesTest {
    private static final RandomProgram COPIED = RandomProgram.random(-1, 3, 5);
    private static final String TEXT = COPIED.in("cpp");

    private static List<Report.Entry> classOf(int size, IntFunction<RandomProgram> program) {
        return IntStream.range(0, size)
                .mapToObj(at -> entry("s" + at, "p", "cpp", program.apply(at).disguised("cpp", new Random(at))))
                .toList();
    }

    private static List<List<Integer>> pairs(Similarity found) {
        return found.pairs().stream()
                .map(pair -> List.of(pair.first(), pair.second()))
                .toList();
    }

    @Test
    void onlyDifferentStudentsProgramsForOneProblemAndLanguageArePaired() {
        var found = compare(List.of(
                entry("ana", "p", "cpp", TEXT),
                entry("beto", "q", "cpp", TEXT),
                entry("beto", "q", "cpp", TEXT),
                entry("caro", "p", "java", TEXT),
                Report.Entry.notGraded("dani", "p", "a.pdf", BigDecimal.TEN, Reason.of("unmatched")),
                entry("eva", "p", "c", TEXT)));

        assertThat(pairs(found)).containsExactly(List.of(0, 5));
        assertThat(found.compared()).isEqualTo(5);
    }

    @Test
    void namesakesAreTwoStudents() {
        var both = Stream.of("1", "2")
                .map(id -> entry("ana", "p", "cpp", TEXT)
                        .withCredit("ana", new Origin(id, null, null, null, null, null, null), true));

        assertThat(compare(both.toList()).pairs()).hasSize(1);
    }

    @Test
    void twoStudentsMakeOnePairOfTheirClosestAttemptsAndTheMostAlikeComeFirst() {
        var whole = COPIED.plus(RandomProgram.random(1, 1, 4)).in("cpp");
        var found = compare(List.of(
                entry(
                        "caro",
                        "p",
                        "cpp",
                        COPIED.plus(RandomProgram.random(3, 1, 4)).in("cpp")),
                entry("ana", "p", "cpp", whole),
                entry(
                        "beto",
                        "p",
                        "cpp",
                        COPIED.plus(RandomProgram.random(2, 1, 4)).in("cpp")),
                entry("beto", "p", "cpp", whole).withCredit("beto", Origin.UNKNOWN, false)));

        assertThat(pairs(found)).hasSize(3).startsWith(List.of(1, 3));
    }

    @Test
    void runsNameTheFileAndTheLinesOnEachSide() {
        var first = RandomProgram.random(1, 1, 5).in("cpp");
        var second = RandomProgram.random(2, 1, 3).in("cpp");

        var found = compare(
                List.of(entry("ana", "p", "cpp", first + second), entry("beto", "p", "cpp", "\n\n" + second, first)));

        assertThat(found.pairs().get(0).runs())
                .extracting(Similarity.Run::first, Similarity.Run::second)
                .containsExactly(
                        tuple(new Similarity.Lines("file0", 1, 6), new Similarity.Lines("file1", 1, 6)),
                        tuple(new Similarity.Lines("file0", 8, 11), new Similarity.Lines("file0", 3, 6)));
    }

    @Test
    void aRunDoesNotTakeInAFunctionThatInterruptsIt() {
        var script = RandomProgram.random(1, 1, 6)
                .in("python")
                .lines()
                .skip(1)
                .map(String::strip)
                .toList();
        var interrupted = String.join("\n", script.subList(0, 3)) + "\ndef f():\n  return 1\n"
                + String.join("\n", script.subList(3, 6));

        var found = compare(List.of(
                entry("ana", "p", "python", interrupted), entry("beto", "p", "python", String.join("\n", script))));

        assertThat(found.pairs().get(0).runs())
                .extracting(
                        run -> run.first().from(),
                        run -> run.first().to(),
                        run -> run.second().to())
                .containsExactly(tuple(1, 3, 3), tuple(6, 8, 6));
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "3, 3", "3, 4", "6, 8", "25, 30", "2, 500", "300, 500"})
    void everyCopierIsFoundHoweverManyTheyAreAndNobodyElse(int copiers, int size) {
        var found = compare(classOf(
                size,
                at -> at < copiers ? COPIED.plus(RandomProgram.random(at, 1, 1)) : RandomProgram.random(at, 3, 5)));

        assertThat(pairs(found).stream().flatMap(List::stream).distinct().sorted())
                .isEqualTo(IntStream.range(0, copiers).boxed().toList());
        assertThat(found.pairs()).hasSizeLessThanOrEqualTo(10 * copiers);
    }

    @Test
    void whatTheClassSharesIsDiscountedWithoutBeingNamed() {
        var handedOut = RandomProgram.random(-2, 12, 5);

        var found = compare(classOf(12, at -> handedOut.plus(at < 2 ? COPIED : RandomProgram.random(at, 3, 5))));

        assertThat(pairs(found)).containsExactly(List.of(0, 1));
    }

    @Test
    void oneStudentsManyAttemptsDoNotMakeHerCodeCommon() {
        var attempts = IntStream.range(0, 6)
                .mapToObj(at -> entry(
                        "ana",
                        "p",
                        "cpp",
                        COPIED.plus(RandomProgram.random(at, 3, 5)).in("cpp")));

        assertThat(compare(Stream.concat(attempts, Stream.of(entry("beto", "p", "cpp", TEXT)))
                                .toList())
                        .pairs())
                .hasSize(1);
    }

    @Test
    void starterCodeIsDiscountedEvenInAClassOfThree(@TempDir Path folder) throws IOException {
        var handedOut = RandomProgram.random(-2, 12, 5);
        var entries = classOf(3, at -> at == 0 ? handedOut : handedOut.plus(RandomProgram.random(at, 1, 6)));
        Files.writeString(folder.resolve("base.cpp"), handedOut.in("cpp"));

        assertThat(compare(entries).pairs()).hasSize(3);
        assertThat(compare(entries, folder)).isEqualTo(new Similarity(3, List.of(), List.of(0)));
    }

    @Test
    void tinyProgramsAndTablesOfNumbersAreTooShortToTell() {
        var table = IntStream.range(0, 9000).mapToObj(Integer::toString).collect(Collectors.joining(",", "t = [", "]"));
        var tiny = "a, b = map(int, input().split())\nprint(a + b)\n";

        var found = compare(List.of(
                entry("ana", "p", "python", tiny),
                entry("beto", "p", "python", tiny),
                entry("caro", "p", "python", table),
                entry("dani", "p", "python", table),
                entry("eva", "p", "python", "")));

        assertThat(found).isEqualTo(new Similarity(5, List.of(), List.of(0, 1, 2, 3, 4)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/* ", "\"\\", "'''\\", "R\"a(", "r#\"", "assert(", "@a(", "< ", "{", "f(){", " ", "`\\", "#[", "a"
            })
    void aFloodOfOneThingIsTooShortInEveryLanguage(String piece) {
        var flood = piece.repeat((64 << 10) / piece.length());
        var entries = Stream.of("cpp", "java", "python", "javascript", "rust", "go")
                .map(language -> entry("ana", "p", language, flood));

        assertThat(compare(entries.toList()).tooShort()).hasSize(6);
    }
}
