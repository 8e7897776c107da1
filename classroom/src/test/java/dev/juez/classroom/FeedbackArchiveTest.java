package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.juez.checker.Course;
import dev.juez.checker.Diagnosis;
import dev.juez.checker.Marking;
import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.feedback.CommentedSource;
import dev.juez.classroom.feedback.PlainFeedback;
import dev.juez.source.syntax.LanguageSyntax;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;

class FeedbackArchiveTest {
    private static final Report.Problem SUM = new Report.Problem(
            "sum",
            Map.of(),
            BigDecimal.TEN,
            1000,
            256,
            null,
            List.of(new Report.CasePreview(
                    "secret/big",
                    null,
                    Report.Preview.of("SECRET-INPUT", 99),
                    Report.Preview.of("SECRET-ANSWER", 99))));

    private static Report.Entry entry(String student, String file, String language, String source) {
        var failed = new Report.CaseResult(
                "secret/big",
                Verdict.WA,
                null,
                1.0,
                1.0,
                null,
                0,
                Reason.of("broken-rule"),
                Report.Preview.of("SECRET-ECHO", 99),
                null,
                null,
                null,
                false);
        return new Report.Entry(
                student,
                "sum",
                file,
                Origin.UNKNOWN,
                file,
                language,
                true,
                Verdict.WA,
                BigDecimal.ONE,
                BigDecimal.TEN,
                null,
                null,
                List.of(),
                List.of(failed),
                List.of(new Report.Source("a", Report.Preview.of(source, 999))),
                null,
                new Diagnosis("division-by-zero", "a", 2, null, false, null),
                List.of());
    }

    private static Gradebook book(String layout, Report.Entry... entries) {
        var course = new Course("week", List.of(layout), List.of(), Marking.PLAIN, null, null);
        return Gradebook.of(
                new Report(1, new Report.Tool("juez", "0"), "none", course, List.of(SUM), List.of(entries)));
    }

    private static Map<String, String> filesOf(Gradebook book) throws IOException {
        var files = new TreeMap<String, String>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(
                new FeedbackArchive(book, Locale.ENGLISH, false).content().bytes()))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        assertThat(files.values()).noneMatch(text -> text.contains("SECRET-"));
        return files;
    }

    @Test
    void moodleGetsAPageForEachNumberAndATeamNothingPersonal() throws IOException {
        var book = book(
                "moodle",
                entry("Ana", "Ana Ruiz_412_assignsubmission_file/a.py", "python", "ana = 1"),
                entry("Bea", "Red_7_assignsubmission_file/a.py", "python", "red = 1"),
                entry("Cid", "Red_7_assignsubmission_file/a.py", "python", "red = 1"),
                entry("Dan", "Default_assignsubmission_file/a.py", "python", "dan = 1"));
        var ruled =
                ReportBuilder.rules("students:\n  Bea:\n    comment: PRIVATE\n").applyTo(book, Optional.empty());
        assertThat(ruled.faults()).isEmpty();
        var files = filesOf(ruled.book());
        assertThat(files)
                .containsOnlyKeys(
                        "Ana Ruiz_412_assignsubmission_file_feedback.html",
                        "Red_7_assignsubmission_file_feedback.html");
        assertThat(files.get("Red_7_assignsubmission_file_feedback.html"))
                .contains("red = 1")
                .doesNotContain("PRIVATE", "ana = 1");
        assertThat(new FeedbackArchive(ruled.book(), Locale.ENGLISH, false)
                        .instructions().stream().map(each -> each.in(Locale.ENGLISH)))
                .satisfiesExactly(
                        order -> assertThat(order).contains("worksheet first"),
                        team -> assertThat(team).contains("Red"),
                        unreachable -> assertThat(unreachable).contains("Dan"));
    }

    @Test
    void aFileGivenToAClassmateDoesNotBringHerFeedbackToItsSender() throws IOException {
        var files = filesOf(book(
                "moodle",
                entry("Ana", "Ana_1_assignsubmission_file/a.py", "python", "ana = 1"),
                entry("Bea", "Ana_1_assignsubmission_file/b.py", "python", "bea = 1")));
        assertThat(files.values())
                .singleElement()
                .asString()
                .contains("ana = 1")
                .doesNotContain("bea = 1");
    }

    @Test
    void canvasGetsHerOwnSourceOrNotebook() throws IOException {
        var files = filesOf(book(
                "canvas",
                entry("ana", "ana_LATE_51_88_a.py", "python", "x = 0\nprint(1 / x)\n"),
                entry(
                        "bea",
                        "bea_52_89_a.ipynb",
                        "python",
                        "# ---- [1] ----\nprint(1 / 0)\n# ---- [2] ----\ny = 2\n")));
        assertThat(files.get("ana_LATE_51_88_a.py"))
                .contains("# Your grade 1 / 10")
                .endsWith("x = 0\nprint(1 / x)\n# ^^^ a division by zero\n");
        assertThat(new ObjectMapper().readTree(files.get("bea_52_89_a.ipynb")).findValuesAsText("cell_type"))
                .containsExactly("markdown", "code", "code");
    }

    @Test
    void theTeachersCommentIsUnderItsLine() throws IOException {
        var ruled = ReportBuilder.rules("students: {ana: {sum: {lines: {'a:1': Name it better}}}}")
                .applyTo(book("canvas", entry("ana", "ana_51_88_a.c", "c", "int x;\nint y;\n")), Optional.empty());
        assertThat(filesOf(ruled.book()).get("ana_51_88_a.c")).contains("int x;\n// ^^^ Name it better\nint y;");
    }

    @Test
    void noTextLeavesItsComment() {
        var text = "a \\u000a b\rc\u2028d */ e \\\nf ??/";
        var java = LanguageSyntax.forLanguage("java").orElseThrow();
        var source = "/* mine\n*/\nString s = \"\"\"\nx\"\"\";\n";
        var notes = List.of(new CommentedSource.LineNote("a", 1, text), new CommentedSource.LineNote("a", 3, text));
        var commented = new CommentedSource("a", source, java, notes).withHeader(text);
        assertThat(commented)
                .doesNotContain("\\u", "\\\n", "??/\n", "\r", "\u2028", "d */")
                .contains("\"\"\"\nx\"\"\";\n// ^^^ a");
        assertThat(commented.lines().filter(line -> !line.isEmpty() && !line.startsWith("//")))
                .containsExactlyElementsOf(source.lines().toList());
    }

    @Test
    void anyOtherLayoutGetsPages() throws IOException {
        assertThat(filesOf(book("folders", entry("Ana Núñez", "ana/a.py", "python", ""))))
                .containsOnlyKeys("Ana-Nunez.html");
    }

    @Test
    void autogradersGetNoSecretAndNoScoreWithoutAGrade() throws IOException {
        var graded = entry("Ana <&\u0001", "ana/a.py", "python", "");
        var results = new AutograderResults(book("folders", graded), Locale.ENGLISH, false);
        assertThat(new String(results.junitXml().bytes(), UTF_8))
                .contains("failures=\"1\"", "Ana &lt;&amp;\uFFFD")
                .doesNotContain("SECRET-", "big");
        var json = new ObjectMapper().readTree(results.gradescopeJson().bytes());
        assertThat(json.get("score").asInt()).isEqualTo(1);
        assertThat(json.findValuesAsText("visibility")).containsExactly("hidden");
        assertThat(json.toString()).doesNotContain("SECRET-", "big");
        var failed = book("folders", graded.withoutScore(Verdict.JE, Reason.of("classmates-file")));
        assertThat(new ObjectMapper()
                        .readTree(new AutograderResults(failed, Locale.ENGLISH, false)
                                .gradescopeJson()
                                .bytes())
                        .findValues("score"))
                .isEmpty();
    }

    @Test
    void eachOfTheTeachersNotesKeepsItsLineInPlainText() {
        assertThat(PlainFeedback.of("<p class=effect>Names (−5)\nAdjustment (+1)</p>", any -> true))
                .isEqualTo("Names (−5)\nAdjustment (+1)");
    }
}
