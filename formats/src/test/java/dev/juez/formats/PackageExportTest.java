package dev.juez.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.JudgeOptions;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.export.ValidatorScripts;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PackageExportTest {
    private static final Path CRUISE = Checkout.path("cases/cruise");

    @TempDir
    Path top;

    private PackageFixture out;
    private PackageFixture small;

    @BeforeEach
    void makeAProblem() throws IOException {
        out = new PackageFixture(top.resolve("out"));
        small = new PackageFixture(top.resolve("small"))
                .with("problem.yaml", "name: {es: Uno}\nlimits: {time_limit: 0.5}\n")
                .with("statement/problem.es.md", "Imprime $1$.\n\n## Salida\n\nUn `$uno$`.\n")
                .withCase("data/sample/1")
                .withCase("data/secret/2")
                .withCase("data/secret/10 ñ.a");
    }

    private Path export(Path problem, ExportTarget format) {
        var zip = out.root.resolve(format.name() + ".zip");
        try (var loaded = ProblemPackage.load(problem)) {
            loaded.export(format, zip, () -> ValidatorScripts.NONE, FixedJudgeProvider.DEFAULT, out);
        }
        return zip;
    }

    @ParameterizedTest
    @EnumSource(ExportTarget.class)
    void theBytesDoNotDependOnWhereOrWhenOrOnTheFilesDates(ExportTarget format) throws IOException {
        var first = Files.readAllBytes(export(small.root, format));
        var moved = Files.move(
                small.root, Files.createDirectory(top.resolve("elsewhere")).resolve("small"));
        Files.setLastModifiedTime(moved.resolve("data/secret/2.in"), java.nio.file.attribute.FileTime.fromMillis(0));

        assertThat(export(moved, format)).hasBinaryContent(first);
        assertThat(PackageScorer.filesIn(export(moved, format)).keySet()).allMatch(name -> name.matches("[\\w./-]+"));
    }

    @Test
    void omegaUpGetsItsStatementWithSamplesAndTheFormsValues() throws IOException {
        var files = PackageScorer.filesIn(export(CRUISE, ExportTarget.OMEGAUP));

        assertThat(files.get("statements/es.markdown"))
                .contains("\n# Entrada\n", "# Ejemplo\n\n||input\n4 3 3\n", "||output\n4\n||end\n");
        assertThat(files)
                .containsKeys("statements/en.markdown", "examples/01.in", "tests/solutions/accepted/doubling.cpp");
        assertThat(out.warnings).anyMatch(text -> text.contains("token-caseless") && text.contains("262144 KiB"));
    }

    @Test
    void dmojJudgesTheSamplesLastSinceFailingOneWouldSkipTheRest() throws IOException {
        var init = PackageScorer.filesIn(export(CRUISE, ExportTarget.DMOJ)).get("init.yml");

        assertThat(init)
                .contains("checker: standard", "- points: 70\n  dependencies:\n  - 1\n")
                .endsWith("data/sample.out\n  points: 0\n");
        assertThat(out.warnings).singleElement().asString().contains("time limit 1 s");
    }

    @Test
    void icpcGetsATimeLimitThatItsResolutionAllows() throws IOException {
        assertThat(PackageScorer.filesIn(export(small.root, ExportTarget.ICPC)).get("problem.yaml"))
                .contains("type: pass-fail", "time_limit: 0.5\n  time_resolution: 0.5");
    }

    @Test
    void aPdfIsAskedForUnlessTheAuthorHasOne() throws IOException {
        export(small.root, ExportTarget.ICPC_LEGACY);
        assertThat(out.warnings).anyMatch(text -> text.contains("PDF"));

        out.warnings.clear();
        small.with("statement/problem.es.pdf", "%PDF");
        assertThat(PackageScorer.filesIn(export(small.root, ExportTarget.ICPC_LEGACY)))
                .containsEntry("problem.pdf", "%PDF");
        assertThat(out.warnings).noneMatch(text -> text.contains("PDF"));
    }

    @Test
    void cmsGetsTheCheckersSourceAndTheCommandWhereNothingCanBuildIt() throws IOException {
        var zip = top.resolve("cms.zip");
        var noCompilers = new FixedJudgeProvider(JudgeOptions.defaults().withSearchPath(List.of()));
        ProblemPackage.load(small.root).export(ExportTarget.CMS, zip, () -> ValidatorScripts.NONE, noCompilers, out);

        assertThat(PackageScorer.filesIn(zip))
                .containsKeys("check/checker.cpp", "statement/statement.tex")
                .doesNotContainKey("check/checker");
        assertThat(out.warnings).anyMatch(text -> text.contains("g++ -O2 -static"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        DMOJ    ; files: {input: a.in}                                ; must use the files a.in
        OMEGAUP ; supplied: {java: {folder: Check.java}}              ; gives a grader
        ICPC    ; compare: {checker: Check.java, convention: testlib} ; one source file in C++ or Python
        CMS     ; compare: {interactor: leaves.py, convention: icpc}  ; interactor cannot be adapted
        OMEGAUP ; compare: {checker: leaves.py, convention: icpc}     ; gave JE where it used to give AC
        DMOJ    ; cases: {secret/2: {compare: {checker: leaves.py, convention: icpc}}} ; the same checker
        """)
    void whatWouldGradeOtherwiseIsRefusedAndNothingIsWritten(ExportTarget format, String judging, String cause)
            throws IOException {
        Needs.programs("python3");
        small.with("judging.yaml", judging)
                .with("Check.java", "class Check {}")
                .with("leaves.py", "import os\nos._exit(42)");

        assertThatThrownBy(() -> export(small.root, format)).hasMessageContaining(cause);
        assertThat(out.root).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        compare: {checker: ../small, convention: icpc}    ; 1:20 ; inside the problem's folder
        compare: {checker: problem.yaml, convention: x}   ; 1:46 ; is not one of icpc
        groups: {secrte: {points: 5}}                     ; 1:10 ; Did you mean `secret`
        groups: {secret: {points: -5}}                    ; 1:27 ; from 0 to
        groups: {sample: {requires: secret}}              ; 1:29 ; secret
        groups: {a: {points: 1, cases: secret/2}}         ; 1:1  ; `sample/1` is in none
        files: {input: ../a}                              ; 1:8  ; plain name
        """)
    void aMistakeInJudgingYamlIsPointedAt(String judging, String place, String cause) throws IOException {
        assertThatThrownBy(small.with("judging.yaml", judging)::testSet)
                .hasMessageContainingAll("judging.yaml:" + place + ":", cause);
    }

    @Test
    void importFillsOnlyAFolderThatIsEmptyAndLeavesNothingElse() throws IOException {
        var problem = ProblemPackage.load(export(small.root, ExportTarget.ICPC_LEGACY));
        var taken = new PackageFixture(top.resolve("to/taken")).with(".notes", "mine");
        var empty = Files.createDirectory(top.resolve("to/empty"));

        assertThatThrownBy(() -> problem.importTo(taken.root, FixedJudgeProvider.DEFAULT, out))
                .hasMessageContaining("writes over nothing");
        problem.importTo(empty, FixedJudgeProvider.DEFAULT, out);

        assertThat(taken.snapshot()).containsOnlyKeys("", ".notes");
        assertThat(empty.resolve("statement/problem.es.tex")).content(UTF_8).contains("\\problemname{Uno}");
        assertThat(top.resolve("to").toFile().list()).containsExactlyInAnyOrder("taken", "empty");
    }

    @Test
    void omegaUpGetsPicturesUnderNamesThatItKeeps() throws IOException {
        small.with("statement/img/map.PNG", "map")
                .with("statement/a tree.svg", "tree")
                .with(
                        "statement/problem.es.md",
                        "![a](./img/map.PNG \"t\") <img src=\"a tree.svg\"> ![](img/map) `![](img/map)` ![](x.eps)\n");

        var files = PackageScorer.filesIn(export(small.root, ExportTarget.OMEGAUP));

        assertThat(files).containsEntry("statements/img-map.png", "map").containsEntry("statements/a_tree.svg", "tree");
        assertThat(files.get("statements/es.markdown"))
                .startsWith("![a](img-map.png \"t\") <img src=\"a_tree.svg\"> ![](img-map.png) `![](img/map)`");
        assertThat(out.warnings)
                .filteredOn(text -> text.contains("picture"))
                .singleElement()
                .asString()
                .contains("x.eps");
    }

    @Test
    void omegaUpsSourceLimitIsToldIfItWouldRefuseARightProgramOrTheProblemHasItsOwn() throws IOException {
        small.with("submissions/accepted/long.py", "print(1)\n".repeat(2000));
        export(small.root, ExportTarget.OMEGAUP);
        assertThat(out.warnings).anyMatch(text -> text.contains("long.py has 18000"));

        small.with("problem.yaml", "limits: {time_limit: 1, code: 64}\n");
        export(small.root, ExportTarget.OMEGAUP);
        assertThat(out.warnings).anyMatch(text -> text.contains("source to 65536 bytes"));
    }
}
