package dev.juez.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @TempDir
    static Path folder;

    private static Report report;
    private static long stepsLeft;

    @BeforeAll
    static void gradeAClass() {
        Needs.programs("python3");
        var fixture = new GradingFixture(folder);
        fixture.write("in/1.py", GradingFixture.SUM_IN_PYTHON);
        fixture.write("in/2.py", "print(5)");
        fixture.write("in/3.py", "import sys\nsys.stdout.buffer.write(b'\\xff\\xfe\\0\\x1b[2J')");
        fixture.write("in/4.py", "print('a' + 'ñ' * 5000)\n#" + "x".repeat(100_000));
        fixture.write("in/5.py", "1 / 0");
        fixture.write("in/6.py", "print(");
        fixture.write("in/7.pdf", "%PDF-");
        var testSet =
                GradingFixture.setOf(fixture.testCase("1", "1 3\n", "4\n"), fixture.testCase("2", "2 2\n", "4\n"));
        var jobs = Submission.findIn(folder.resolve("in")).stream()
                .map(each -> new Grader.Job(each, testSet))
                .toList();
        var left = new AtomicLong(-1);
        try (var judge = LocalJudge.open(fixture.options())) {
            report = new Grader(judge).grade(jobs, new Progress() {
                @Override
                public void begin(Message stage, long steps) {
                    left.set(steps);
                }

                @Override
                public void advance(long steps) {
                    left.addAndGet(-steps);
                }

                @Override
                public void warn(Message warning) {}
            });
        }
        stepsLeft = left.get();
    }

    private static String json(Locale locale) throws IOException {
        var out = new ByteArrayOutputStream();
        report.writeJson(out, locale);
        return out.toString(UTF_8);
    }

    private static Schema schema() throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Checkout.path("docs/report.schema.json")), InputFormat.JSON);
    }

    @Test
    void everyJobHasItsEntryInOrderAndEveryStepIsCounted() {
        assertThat(report.submissions())
                .extracting(entry -> entry.verdict() + " " + entry.score())
                .containsExactly("AC 100", "WA 0", "WA 0", "WA 0", "RTE 0", "CE 0", "NOT_GRADED null");
        assertThat(stepsLeft).isZero();
    }

    @Test
    void theJsonMeetsTheSchemaWhichIsStrict() throws IOException {
        var json = json(Locale.ENGLISH);
        assertThat(json).contains("\"score\": 100,", "line 1: expected 4, found 5");
        assertThat(schema().validate(json, InputFormat.JSON)).isEmpty();
        assertThat(schema().validate(json.replace("\"counted\"", "\"x\": 1, \"counted\""), InputFormat.JSON))
                .isNotEmpty();
        assertThat(schema().validate(json.replace("\"score\": null", "\"score\": 0"), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void theManualsExampleMeetsTheSchema() throws IOException {
        var example = Files.readString(Checkout.path("docs/reference/report.md"))
                .replaceFirst("(?s).*?```json(.*?)```.*", "$1");
        assertThat(schema().validate(example, InputFormat.JSON)).isEmpty();
    }

    @Test
    void aSavedReportIsReadBackAndWordedAgain() throws IOException {
        var spanish = json(Locale.forLanguageTag("es"));
        assertThat(spanish).contains("línea 1: se esperaba 4 y se encontró 5");
        var read = Report.read(Files.writeString(folder.resolve("report.json"), spanish));
        assertThat(read).isEqualTo(report);
        assertThat(read.submissions().get(1).reason().message()).hasToString("line 1: expected 4, found 5");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            (?s).{200}$ => '' => damaged
            (?s).+ => null => damaged
            "verdict": "WA", => '' => damaged
            "schemaVersion": 1 => "schemaVersion": 2 => has format 2
            """)
    void aDamagedReportIsRefused(String part, String replacement, String reason) throws IOException {
        var file = Files.writeString(
                folder.resolve("bad.json"), json(Locale.ENGLISH).replaceFirst(part, replacement));
        assertThatThrownBy(() -> Report.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void whatAProgramPrintsIsBoundedCutBetweenCharactersAndSafeToShow() {
        assertThat(report.submissions().get(2).reason().found()).endsWith("<U+0000><U+001B>[2J");
        var entry = report.submissions().get(3);
        assertThat(entry.reason().found()).matches("añ{20,40}…");
        assertThat(entry.cases().get(0).output()).isEqualTo(new Report.Preview("a" + "ñ".repeat(255), true));
        assertThat(entry.sources().get(0).content().text().getBytes(UTF_8).length)
                .isEqualTo(64 << 10);
    }

    @Test
    void aTracebackShowsOnlyTheStudentsOwnFile() {
        assertThat(report.submissions().get(4).cases().get(0).errorOutput().text())
                .contains("File \"5.py\", line 1")
                .doesNotContain("juez");
    }

    @Test
    void everyReasonIsWordedInBothLanguagesAndListedInTheManual() throws IOException {
        var manual = Files.readString(Checkout.path("docs/reference/report.md"));
        var english = new Properties();
        var spanish = new Properties();
        english.load(new StringReader(TextFiles.resource(Report.class, "messages.properties")));
        spanish.load(new StringReader(TextFiles.resource(Report.class, "messages_es.properties")));
        assertThat(spanish.keySet()).isEqualTo(english.keySet());
        assertThat(english.stringPropertyNames())
                .filteredOn(key -> key.startsWith("reason."))
                .allSatisfy(key -> assertThat(manual).contains("`" + key.substring("reason.".length()) + "`"));
    }
}
