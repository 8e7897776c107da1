package dev.juez.web.server;

import static dev.juez.web.server.ServedFolder.RIGHT;
import static dev.juez.web.server.ServedFolder.WRONG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradingRoutesTest {
    @TempDir
    Path temporary;

    private ServedFolder served;

    @BeforeEach
    void start() throws IOException {
        served = new ServedFolder(temporary.resolve("course"));
    }

    @AfterEach
    void stop() {
        served.close();
    }

    private int mark(String student, String key, List<String> was, String... values) throws Exception {
        return served.send(
                        "api/program",
                        Map.of("keys", List.of(key.split("/")), "was", was, "values", List.of(values)),
                        "student",
                        student + " ()",
                        "problem",
                        "sum")
                .statusCode();
    }

    private void gradeAnaAndBeto() throws Exception {
        served.upload("Ana Ruiz.py", RIGHT, "Beto Gil.py", WRONG);
        served.grade();
    }

    @Test
    void decisionsGoIntoHerOwnRulesFileAndOutliveTheServer() throws Exception {
        gradeAnaAndBeto();
        var rules = "# Week 3\nescala: 10\nalumnos:\n  beto gil: {SUM: 6/10}  # oral exam\n";
        served.write("grading/sum/rules.yaml", rules);

        assertThat(mark("Beto Gil", "adjust", List.of(), "+10%")).isEqualTo(200);
        assertThat(mark("Ana Ruiz", "lines/Ana Ruiz.py:2", List.of(), "Why? #2"))
                .isEqualTo(200);
        served.close();
        served = new ServedFolder(served.root);

        assertThat(served.read("grading/sum/rules.yaml"))
                .isEqualTo(rules.replace("6/10", "{grade: 6/10, adjust: +10%}")
                        + "  Ana Ruiz:\n    sum:\n      lines:\n        \"Ana Ruiz.py:2\": \"Why? #2\"\n");
        assertThat(served.totals()).isEqualTo(Map.of("Ana Ruiz", "10", "Beto Gil", "7"));
    }

    @Test
    void aSecondTabOrABadValueLosesNothing() throws Exception {
        gradeAnaAndBeto();

        assertThat(mark("Ana Ruiz", "comment", List.of(), "First")).isEqualTo(200);
        assertThat(mark("Ana Ruiz", "comment", List.of(), "Second")).isEqualTo(409);
        assertThat(mark("Ana Ruiz", "grade", List.of(), "lots")).isEqualTo(422);
        assertThat(mark("Ana Ruiz", "grade", List.of(), "1/2")).isEqualTo(200);
        assertThat(served.send(
                                "api/file",
                                Map.of("text", "scale: 5", "version", Content.sha256("")),
                                "path",
                                "grading/sum/rules.yaml")
                        .statusCode())
                .isEqualTo(409);

        assertThat(served.read("grading/sum/rules.yaml"))
                .isEqualTo("students:\n  Ana Ruiz:\n    sum:\n      comment: First\n      grade: 1/2\n");
    }

    @Test
    void theSavedReportFollowsTheRulesAndARemovedRuleIsUndone() throws Exception {
        gradeAnaAndBeto();
        served.call("api/grades", Map.of("keys", List.of("scale"), "was", List.of(), "values", List.of("20")));
        for (int tries = 0; tries < 400 && savedMarking().scale() == null; tries++) {
            Thread.sleep(50);
        }
        assertThat(savedMarking().scale()).isEqualByComparingTo("20");
        served.close();
        // As when the server is stopped before its last change has reached the report.
        served.write("grading/sum/rules.yaml", "scale: 20\nstudents: {Beto Gil: {comment: Well done}}\n");
        served = new ServedFolder(served.root);

        served.call("api/grades", Map.of("keys", List.of("scale"), "was", List.of("20"), "values", List.of()));

        assertThat(served.totals()).containsEntry("Ana Ruiz", "100");
    }

    private Marking savedMarking() {
        return Report.read(served.root.resolve("grading/sum/report.json"))
                .course()
                .marking();
    }

    @Test
    void aFileThatIsNobodysIsGivenToAStudent() throws Exception {
        served.upload("Ana Ruiz.py", RIGHT, "=final.py", RIGHT);
        served.call("api/upload", "Ana Ruiz\nBeto Gil\n".getBytes(UTF_8), "kind", "rosters", "name", "class.txt");
        served.grade();
        var files = served.call("api/questions", null).findValues("files").stream()
                .filter(list -> !list.isEmpty())
                .findFirst()
                .orElseThrow();

        served.call("api/owner", Map.of("files", files, "student", "Beto Gil", "problem", ""));

        assertThat(served.send("download/workbook", null).body()).contains("Grade again");
        served.grade();
        assertThat(served.totals()).isEqualTo(Map.of("Ana Ruiz", "100", "Beto Gil", "100"));
        assertThat(served.send("download/workbook", null).body()).startsWith("PK");
    }

    @Test
    void anAcceptedWordingGivesTheGrade() throws Exception {
        served.write("sum/1.ans", "YES\n");
        served.write("sum/2.ans", "NO\n");
        served.upload("Ana Ruiz.py", "print('Great' if input()[0] == '1' else 'Pity')\n");
        served.grade();

        assertThat(served.totals()).containsEntry("Ana Ruiz", "null");
        for (var wording : served.call("api/questions", null).findValues("wording")) {
            served.call(
                    "api/wording",
                    Map.of(
                            "problem",
                            "sum",
                            "printed",
                            wording.get("printed"),
                            "answer",
                            wording.get("casesByAnswer").fieldNames().next()));
        }
        assertThat(served.call("api/questions", null).get("wordings")).isEmpty();
        served.grade();
        assertThat(served.totals()).containsEntry("Ana Ruiz", "100");
    }

    @Test
    void casesThatWereNeverGeneratedOrAreOutdatedGiveNoGrades() throws Exception {
        served.write("sum/problem.yaml", "name: Sum\n");
        served.write("sum/data/secret/1.in", "1 2\n");
        served.write("sum/data/secret/1.ans", "3\n");
        served.write("sum/generators/input.spec", "a: -9..9, b: -9..9\n");
        served.write("sum/generators/tests.yaml", "count: 2\n");
        served.write("sum/submissions/accepted/sum.py", "a = 1\nprint(\n");
        served.upload("Ana Ruiz.py", RIGHT);
        assertThat(faultOf("api/grade").get("text").asText()).contains("never generated", "step 1");

        assertThat(faultOf("api/generate").get("line").asInt()).isEqualTo(2);
        served.write("sum/submissions/accepted/sum.py", RIGHT);
        assertThat(faultOf("api/generate").isNull()).isTrue();
        served.write("sum/submissions/accepted/sum.py", WRONG);

        assertThat(faultOf("api/grade").get("text").asText()).contains("changed after its cases");
        assertThat(served.root.resolve("grading/sum/report.json")).doesNotExist();
    }

    private JsonNode faultOf(String job) throws Exception {
        served.call(job, Map.of(), "problem", "sum");
        return served.awaitJob().get("fault");
    }

    @Test
    void aFolderThatIsItselfAProblemIsItsOnlyExercise() throws Exception {
        served.write("sum/problem.yaml", "name: Sum\n");
        served.write("sum/data/secret/1.in", "1 2\n");
        served.write("sum/data/secret/1.ans", "3\n");
        served.close();
        served = new ServedFolder(served.root.resolve("sum"));
        served.call("api/upload", "7 7\n".getBytes(UTF_8), "kind", "downloads", "name", "3.in");
        served.call("api/upload", "0\n".getBytes(UTF_8), "kind", "downloads", "name", "3.ans");

        var exercise = served.call("api/exercise", null);
        assertThat(exercise.get("files")).hasSize(5);
        assertThat(exercise.at("/problems/0/folder").asText("missing")).isEmpty();
        assertThat(served.call("api/cases", null, "problem", "sum").findValuesAsText("name"))
                .containsExactly("secret/1");
    }

    @Test
    void aCancelledGradingLeavesTheLastGrades() throws Exception {
        gradeAnaAndBeto();
        served.upload("Eva Paz.py", "while True: pass\n");
        served.call("api/grade", Map.of());
        assertThat(served.send("api/delete-upload", Map.of(), "kind", "downloads", "name", "class.zip")
                        .statusCode())
                .isEqualTo(422);

        served.call("api/cancel", Map.of());

        assertThat(served.awaitJob().get("state").asText()).isEqualTo("CANCELLED");
        assertThat(served.totals()).containsOnlyKeys("Ana Ruiz", "Beto Gil");
    }
}
