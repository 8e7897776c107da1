package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static dev.juez.cli.CommandRun.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradebookOptionsTest {
    private static final String WORKSHEET =
            "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ana,%s,20.00\nParticipant 2,Beto,%s,20.00\n";

    @TempDir
    Path folder;

    private Path json;
    private Path csv;

    @BeforeEach
    void writeAClass() throws IOException {
        Needs.programs("sh");
        for (int n : List.of(0, 2, 10)) {
            write(folder.resolve("doble/" + n + ".in"), n + "\n");
            write(folder.resolve("doble/" + n + ".out"), 2 * n + "\n");
        }
        write(folder.resolve("class/ana.sh"), shellProgram("n", "$((2 * n))"));
        write(folder.resolve("class/beto.sh"), shellProgram("n", "$((n * n))"));
        json = folder.resolve("report.json");
        csv = folder.resolve("grades.csv");
    }

    private CommandRun grade(Object... options) {
        return CommandRun.of(Stream.concat(
                        Stream.of("grade", folder.resolve("doble"), folder.resolve("class"), "--json", json),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void aWorkbookIsWrittenAgainOverTheEarlierOne() {
        assertThat(grade().exit()).isZero();
        var workbook = folder.resolve("grades.xlsx");
        for (var command : List.of("report", "term", "report")) {
            var run = CommandRun.of(command, json, "--csv", workbook);
            assertThat(run.exit()).as(run.err()).isZero();
            assertThat(workbook).binaryContent().startsWith('P', 'K');
        }
    }

    @Test
    void theRulesAreSavedInTheReportUntilAnOptionReplacesThem() throws IOException {
        var rules = write(folder.resolve("rules.yaml"), "students:\n  Ana: 9,5\n");

        assertThat(grade("--scale", "10", "--adjust", rules).exit()).isZero();
        CommandRun.withEnvironment(Map.of("LANG", "es_ES.UTF-8"), "", "report", json, "--csv", csv);
        assertThat(csv).content(UTF_8).contains("ana;;100;9,5;total puesto a mano", "beto;;66,67;6,67;");
        CommandRun.withEnvironment(
                Map.of("LANG", "es_ES.UTF-8"),
                "",
                "report",
                json,
                "--csv",
                csv,
                "--scale",
                "100",
                "--decimal",
                "point");
        assertThat(csv).content(UTF_8).contains("ana,,100,95,", "beto,,66.67,66.67,");
    }

    @Test
    void herWorksheetIsFilledInAndNeverWrittenOver() throws IOException {
        var hers = write(folder.resolve("hers.csv"), WORKSHEET.formatted("", ""));

        assertThat(grade("--worksheet", hers, "--csv", folder.resolve("./hers.csv"))
                        .err())
                .contains("also given as --worksheet");
        assertThat(grade("--csv", hers).err()).contains("give it as --worksheet");
        assertThat(grade("--worksheet", hers).err()).contains("without --csv");
        assertThat(CommandRun.of("report", json, "--csv", json).err()).contains("also given as REPORT.json");
        assertThat(json).doesNotExist();
        assertThat(grade("--worksheet", hers, "--csv", csv).out()).contains("2 of 2 rows filled in");
        assertThat(csv).hasContent(WORKSHEET.formatted("20.00", "13.33"));
        assertThat(hers).hasContent(WORKSHEET.formatted("", ""));
    }

    @Test
    void anUnknownProblemStopsTheGradingAndAnUnknownStudentDoesNotLoseIt() throws IOException {
        assertThat(grade("--weights", "dobel=2").err()).contains("--weights: `dobel`", "Did you mean `doble`?");
        assertThat(json).doesNotExist();

        var run = grade("--adjust", write(folder.resolve("rules.yaml"), "students:\n  Betto: 80\n"), "--csv", csv);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("rules.yaml:2:3: `Betto`", "Did you mean `beto`?", "juez report");
        assertThat(Report.read(json).submissions()).hasSize(2);
        assertThat(csv).doesNotExist();
    }

    @Test
    void anAnswerThatMostProgramsContradictIsDoubtedAboveTheGrades() throws IOException {
        write(folder.resolve("doble/10.out"), "21\n");
        write(folder.resolve("class/caro.sh"), shellProgram("n", "$((n * 2))"));
        write(folder.resolve("class/dani.sh"), shellProgram("n", "$((n + n))"));
        var html = folder.resolve("class.html");

        assertThat(grade("--html", html).out())
                .startsWith("Most programs agree")
                .containsSubsequence("10: 3 of the 4 programs", "`20`", "`21`", "ana");
        assertThat(html).content(UTF_8).containsSubsequence("3 of the 4 programs", "id=\"grades\"");
    }

    @Test
    void regradingOverTheOldReportSaysWhoseGradeChangedAndWhy() throws IOException {
        grade();
        write(folder.resolve("doble/10.in"), "2\n");
        write(folder.resolve("doble/10.out"), " 4\n");

        assertThat(grade("--since", json).out())
                .contains("1 student changed:\nbeto\n  doble: 66.67 → 100\n    1 case changed, and went from WA to AC");
        assertThat(grade("--since", json).out()).contains("No grade has changed");
    }
}
