package dev.juez.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.Content;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.problem.generate.KeptCaseWriter;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.TestSetTransaction;
import dev.juez.reference.Solvers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptCaseWriterTest {
    private static final String RECIPE = "generators/tests.yaml";
    private static final String HEAD = "reference: builtin:getlucky\ncount: 8\n";
    private static final String NESTED = """
            subtasks:
              - {name: small, points: 30, where: m <= 10}
              - {name: all, points: 70}
            """;
    private static final String CROSSED = """
            subtasks:
              - {name: low, points: 20, where: m <= 500}
              - {name: high, points: 20, where: m > 500}
              - {name: few, points: 20, where: n <= 3}
              - {name: all, points: 40}
            """;
    /** The first lies within the second but for inputs that the generator does not come upon. */
    private static final String NESTED_BY_CHANCE = """
            subtasks:
              - {name: small, points: 30, where: m <= 10}
              - {name: most, points: 70, where: m * 1000000 + f * 10000 + k * 100 + n != 9041723}
            """;

    private static final Why WHY = new Why("it fails \"a.py\": # 1 \\ 2", "falla «a.py» en el año: 1");

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem(@TempDir Path temporary) throws IOException {
        folder = new ProblemFixture(temporary.resolve("wheel"))
                .with("generators/input.spec", "m: 1..1000, f: 0..m-1, k: 0..50, n: 0..50\n");
    }

    private static Content answer(String input) {
        return out ->
                Solvers.named("getlucky").orElseThrow().solve(new ByteArrayInputStream(input.getBytes(UTF_8)), out);
    }

    private List<String> keep(String name, String... inputs) {
        var places = new ProblemFolder(folder.root);
        try (var problemPrograms = new ProblemPrograms(
                        places, new IcpcReader(), new LocalJudgeProvider(JudgeOptions::defaults), true, folder);
                var transaction = TestSetTransaction.open(places)) {
            return new KeptCaseWriter(places, problemPrograms, folder)
                    .add(
                            Stream.of(inputs)
                                    .map(input ->
                                            new KeptCaseWriter.NewCase(name, Content.of(input), answer(input), WHY))
                                    .toList(),
                            transaction);
        }
    }

    private void byHand(String path, String input) throws IOException {
        folder.with(path + ".in", input)
                .with(path + ".ans", new String(answer(input).bytes(), UTF_8));
    }

    private Map<String, String> cases() throws IOException {
        var files = folder.snapshot();
        files.keySet().removeIf(path -> !path.matches(".*\\.(in|ans)"));
        return files;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", NESTED, CROSSED, NESTED_BY_CHANCE})
    void keptCasesCountWhereTheyBelongAndGenerateAgrees(String subtasks) throws IOException {
        folder.with(RECIPE, HEAD + subtasks).with("data/sample/1.in", "12 3 5 4\n");
        folder.generate();
        var before = cases();

        var paths = new ArrayList<>(keep("Año/../x", "9 4 17 23\n", "777 5 7 2\n"));
        paths.addAll(keep("Año/../x", "7 5 7 2\n"));

        assertThat(paths)
                .map(path -> path.replaceFirst(".*/", ""))
                .containsExactly("kept-ano-x.in", "kept-ano-x-2.in", "kept-ano-x-3.in");
        assertThat(folder.root.resolve(paths.get(1))).hasContent("777 5 7 2\n");
        assertThat(cases()).containsAllEntriesOf(before);
        if (!subtasks.isEmpty()) {
            folder.assertEachSubtaskCountsTheCasesThatMeetIt();
        }
        assertThat(folder.validate().valid())
                .filteredOn(each -> each.why().equals(Optional.of(WHY)))
                .hasSize(3);
        var generation = folder.generate();
        assertThat(generation.wasUpToDate()).isTrue();
        assertThat(generation.kept()).containsExactlyInAnyOrderElementsOf(paths);
    }

    @Test
    void aCaseThatBreaksTheNestingTurnsARequirementIntoCopies() throws IOException {
        folder.with(RECIPE, HEAD + NESTED_BY_CHANCE).generate();
        Files.writeString(folder.testSet().cases().get(0).input(), "8 1 2 3\r\n");
        folder.generate();
        assertThat(folder.testSet().groups().get(1).requires()).isNotEmpty();

        keep("odd", "9 4 17 23\n");

        assertThat(folder.testSet().groups().get(1).requires()).isEmpty();
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void aSetOfAnotherSeedStaysThatSeeds() throws IOException {
        folder.with(RECIPE, HEAD + CROSSED);
        var problem = Problem.load(folder.root);
        problem.generate(OptionalLong.of(5), folder);

        keep("x", "777 5 7 2\n");

        assertThat(problem.previewGenerate(OptionalLong.of(5), folder).wasUpToDate())
                .isTrue();
    }

    @Test
    void anInputIsKeptOnce() throws IOException {
        folder.with(RECIPE, HEAD);
        byHand("data/secret/mine", "12 3 5 4\r\n");

        assertThat(keep("", "7 5 7 2\n", "12 3 5 4\n", "7 5 7 2\n"))
                .containsExactly("data/secret/kept.in", "data/secret/mine.in", "data/secret/kept.in");
        assertThat(folder.testSet().cases()).hasSize(2);
        assertThat(folder.root.resolve(ProblemFolder.MANIFEST)).doesNotExist();
    }

    @Test
    void aHandMadeSetGetsItsSubtasksOnceEachHasACase() throws IOException {
        folder.with(RECIPE, HEAD.replace("8", "0") + CROSSED);
        byHand("data/secret/01-low/mine", "12 3 5 1\n");

        keep("x", "7 5 7 9\n");
        assertThat(folder.testSet().groups()).hasSize(1);
        keep("x", "777 5 7 2\n");

        assertThat(folder.testSet().groups()).hasSize(4);
        folder.assertEachSubtaskCountsTheCasesThatMeetIt();
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void aRefusalWritesNothing() throws IOException {
        var partial = HEAD + "subtasks: [{name: small, points: 30, where: m <= 10}]\n";
        folder.with(RECIPE, partial).generate();
        var before = folder.snapshot();

        assertThatThrownBy(() -> keep("x", "7 5 7 2\n", "7 9 7 2\n")).hasMessageContaining("f is 9");
        assertThatThrownBy(() -> keep("x", "7 5 7 2\n", "70 5 7 2\n")).hasMessageContaining("meets no subtask");
        folder.with(RECIPE, HEAD + NESTED);
        assertThatThrownBy(() -> keep("x", "7 5 7 2\n")).hasMessageContaining("juez generate");

        assertThat(folder.with(RECIPE, partial).snapshot()).isEqualTo(before);
    }
}
