package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.disk.FolderTrees;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.store.TestSetTransaction;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HardenWorkflowTest {
    private static final String NO_NEGATIVES = "if (x < 0) sum -= x;";
    private static final String OVERFLOWS = "sum = (int) sum;";

    @TempDir
    Path root;

    private ProblemFixture folder;
    private ProblemFixture students;

    @BeforeEach
    void makeProblem() throws IOException {
        folder = SumProblem.problem(root.resolve("sum"));
        students = new ProblemFixture(root.resolve("class"));
    }

    /** With few inputs in all, the search ends by itself rather than by the clock. */
    private void limitToFewInputs() throws IOException {
        folder.with("generators/input.spec", "N: 1..3\na: N of {-1000000000, 3, 9}\n")
                .with("data/secret/1.in", "2\n3 3\n")
                .with("data/secret/1.ans", "6\n");
    }

    private Hardening harden(boolean mutate, boolean dryRun) {
        var given = Files.exists(students.root) ? List.of(students.root) : List.<Path>of();
        var request = new Hardening.Request(given, Duration.ofMinutes(2), 0, mutate, dryRun);
        return folder.load().withSanitizers(false).harden(request, folder);
    }

    private static Map<String, Hardening.Fate> fates(List<Hardening.Outcome> outcomes) {
        return outcomes.stream().collect(Collectors.toMap(Hardening.Outcome::name, Hardening.Outcome::fate));
    }

    @Test
    void wrongProgramsThatPassAreCaughtWithFewCasesAndRightOnesKeepTheirGrade() throws IOException {
        limitToFewInputs();
        students.with("ana.c", SumProblem.program(NO_NEGATIVES))
                .with("beto.c", SumProblem.program(OVERFLOWS))
                .with("caro.c", SumProblem.program("/* right */"))
                .with("dani.c", SumProblem.program("if (x == 9) sum++;"))
                .with("eli.c", SumProblem.program("if (x < 0) abort();"))
                .with("fer.c", "not a program");
        folder.generate();
        var before = folder.snapshot();

        assertThat(harden(false, true).added()).isNotEmpty();
        assertThat(folder.snapshot()).isEqualTo(before);
        var hardening = harden(false, false);

        assertThat(fates(hardening.programs()))
                .containsEntry("ana.c", Hardening.Fate.EXPOSED)
                .containsEntry("beto.c", Hardening.Fate.EXPOSED)
                .containsEntry("caro.c", Hardening.Fate.PASSES)
                .containsEntry("dani.c", Hardening.Fate.CAUGHT)
                .containsEntry("eli.c", Hardening.Fate.EXPOSED)
                .containsEntry("fer.c", Hardening.Fate.BROKEN);
        assertThat(hardening.added()).hasSizeBetween(1, 2);
        assertThat(hardening.grades())
                .extracting(Hardening.Grade::program)
                .contains("ana.c", "beto.c", "eli.c")
                .doesNotContain("caro.c");
        assertThat(folder.snapshot()).containsAllEntriesOf(before);
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();

        var again = harden(false, false);
        assertThat(again.added()).isEmpty();
        assertThat(fates(again.programs()))
                .containsEntry("beto.c", Hardening.Fate.CAUGHT)
                .containsEntry("caro.c", Hardening.Fate.PASSES);
    }

    @Test
    void aProgramIsSearchedWithinTheSubtasksThatItPasses() throws IOException {
        limitToFewInputs();
        FolderTrees.delete(folder.root.resolve("data"));
        folder.with(
                        "generators/tests.yaml",
                        "count: 0\nsubtasks: [{name: short, points: 30, where: N <= 2}, {name: all, points: 70}]")
                .with("data/secret/01-short/1.in", "2\n3 3\n")
                .with("data/secret/02-all/2.in", "3\n3 3 9\n")
                .generate();
        students.with("ana.c", SumProblem.program("if (i == 2 || x < 0) sum++;"))
                .with("beto.c", SumProblem.program("if (i == 2) sum--;"));

        var hardening = harden(false, false);

        assertThat(hardening.grades())
                .containsExactly(new Hardening.Grade("ana.c", new BigDecimal(30), BigDecimal.ZERO));
        assertThat(hardening.added())
                .singleElement()
                .matches(each -> each.name().startsWith("data/secret/01-short/"));
    }

    @Test
    void whenMostProgramsAgreeAgainstTheReferenceNothingIsAdded() throws IOException {
        limitToFewInputs();
        folder.with("submissions/accepted/sum.c", SumProblem.program(OVERFLOWS));
        students.with("ana.c", SumProblem.program("/* a */")).with("beto.c", SumProblem.program("/* b */"));
        var before = folder.snapshot();

        var hardening = harden(false, false);

        assertThat(hardening.doubt().orElseThrow().toString()).contains("reference may be the wrong one", "2 of 3");
        assertThat(hardening.added()).isEmpty();
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void noCaseIsAddedOnWhichTwoAcceptedSolutionsMerelyDisagree() throws IOException {
        limitToFewInputs();
        folder.with("submissions/accepted/true.c", SumProblem.program(NO_NEGATIVES));

        var hardening = harden(false, false);

        assertThat(hardening.added()).isEmpty();
        assertThat(fates(hardening.programs())).containsEntry("accepted/true.c", Hardening.Fate.WITHHELD);
        assertThat(folder.warnings).anyMatch(warning -> warning.contains("accepted/true.c gets WA"));
    }

    @Test
    void aMutantThatCanBeToldApartYieldsACaseAndAnEquivalentOneIsListed() throws IOException {
        limitToFewInputs();
        folder.with("submissions/accepted/sum.c", SumProblem.program("if (x > 100 && x > 50) sum += 0;"));

        var hardening = harden(true, false);

        assertThat(hardening.mutants())
                .anyMatch(each -> each.fate() == Hardening.Fate.EXPOSED)
                .anyMatch(each ->
                        each.fate() == Hardening.Fate.PASSES && each.name().equals("accepted/sum.c:11"))
                .noneMatch(each -> each.fate() == Hardening.Fate.UNREACHED);
        assertThat(hardening.added()).isNotEmpty();
        assertThat(fates(hardening.programs())).containsEntry("accepted/sum.c", Hardening.Fate.PASSES);
    }

    @Test
    void aProgramThatThereWasNoTimeToGradeIsNotSaidToPassTheSet() throws IOException {
        students.with("ana.c", SumProblem.program("sum++;"));
        var request = new Hardening.Request(List.of(students.root), Duration.ZERO, 0, true, false);

        var hardening = folder.load().harden(request, folder);

        assertThat(fates(hardening.programs())).containsEntry("ana.c", Hardening.Fate.UNTRIED);
        assertThat(hardening.added()).isEmpty();
    }

    @Test
    void theReferenceIsToldApartFromTheProgramsToCatch() throws IOException {
        students.with("ana.c", SumProblem.program("sum++;"));
        var request = new Hardening.Request(List.of(students.root), Duration.ZERO, 0, false, true);

        assertThat(folder.load().harden(request, folder).programs())
                .filteredOn(Hardening.Outcome::meantToPass)
                .extracting(Hardening.Outcome::name)
                .containsExactly("accepted/sum.c");
    }

    @Test
    void itDoesNotStartWhileAnotherRunIsChangingTheSet() {
        var other = TestSetTransaction.open(new ProblemFolder(folder.root));
        try (other) {
            assertThatThrownBy(() -> harden(false, false)).hasMessageContaining("another run");
        }
    }
}
