package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Course;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.csv.CsvSheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
    private static final String HEADER = "<row>" + text("Name") + text("ID") + "</row>";

    @TempDir
    Path folder;

    private static String text(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    private Path xlsx(String... sheets) throws IOException {
        var parts = new ArrayList<Object>();
        var listed = new StringBuilder();
        var links = new StringBuilder();
        for (int i = 0; i < sheets.length; i++) {
            listed.append("<sheet name='S%d' r:id='r%d'/>".formatted(i, i));
            links.append("<Relationship Id='r%d' Target='/xl/%d.xml'/>".formatted(i, i));
            parts.addAll(List.of("xl/" + i + ".xml", "<x:sheetData>" + sheets[i] + "</x:sheetData>"));
        }
        parts.addAll(List.of(
                "xl/workbook.xml", "<sheets>" + listed + "</sheets>",
                "xl/_rels/workbook.xml.rels", links,
                "xl/styles.xml",
                        "<numFmts><numFmt numFmtId='164' formatCode='00000'/></numFmts>"
                                + "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='22'/></cellXfs>"));
        return Files.write(folder.resolve("list.xlsx"), DownloadFixture.zip(parts.toArray()));
    }

    private Path ods(String prolog, String rows) throws IOException {
        var content = prolog + "<office:spreadsheet><table:table>" + rows + "</table:table></office:spreadsheet>";
        return Files.write(folder.resolve("list.ods"), DownloadFixture.zip("content.xml", content));
    }

    private static List<String> rows(Path file) {
        return CsvSheet.read(file).rows().stream()
                .map(row -> String.join("|", row.texts()))
                .toList();
    }

    @Test
    void cellsAreReadAsTheyAreShown() throws IOException {
        var file = xlsx(
                "<row>" + text("Read me first") + "</row>",
                HEADER + "<row r='4'>" + text("Ruiz, Ana")
                        + "<c s='1'><v>42</v></c><c r='D4' s='2'><v>46082.5</v></c></row>"
                        + "<row><c t='str'><f>X1</f><v>Beto</v></c><c><f>X2</f><v>2.0260001E7</v></c></row>");
        assertThat(rows(file)).containsExactly("Ruiz, Ana|00042|2026-03-01 12:00", "Beto|20260001");
    }

    @Test
    void aRosterHasEverySheetAndAWorksheetMustHaveOne() throws IOException {
        var file = xlsx(HEADER + "<row>" + text("Ana") + "</row>", HEADER + "<row>" + text("Beto") + "</row>");
        assertThat(Roster.read(file).people()).extracting(Roster.Person::name).containsExactly("Ana", "Beto");
        assertThatThrownBy(() -> Worksheet.read(file, Optional.empty())).hasMessageContaining("S0");
    }

    @Test
    void aFormulaWithNoResultIsRefused() throws IOException {
        var file = xlsx(HEADER + "<row>" + text("Ana") + "<c><f>1+1</f><v/></c></row>");
        assertThatThrownBy(() -> rows(file)).hasMessageContaining("without its result");
    }

    @Test
    void emptyRepeatsCostNothingAndEntitiesStayUnresolved() throws IOException {
        var secret = Files.writeString(folder.resolve("secret.txt"), "leaked");
        var file = ods("<!DOCTYPE x [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>", """
                <table:table-row><table:table-cell><office:annotation><text:p>note</text:p></office:annotation>
                <text:p>Ana<text:s/>Ruiz &e;</text:p></table:table-cell></table:table-row>
                <table:table-row table:number-rows-repeated="1048575">
                <table:table-cell table:number-columns-repeated="16384"/></table:table-row>""");
        assertThat(rows(file)).containsExactly("Ana Ruiz &e;");
    }

    @Test
    void aFewBytesCannotBecomeAHugeSheet() throws IOException {
        var repeated = ods("", """
                <table:table-row table:number-rows-repeated="1048575">
                <table:table-cell table:number-columns-repeated="16384"><text:p>x</text:p></table:table-cell></table:table-row>""");
        assertThatThrownBy(() -> rows(repeated)).hasMessageContaining("more than");
        var tags = xlsx("<c/>".repeat(1_000_001));
        assertThatThrownBy(() -> rows(tags)).hasMessageContaining("too large");
    }

    @Test
    void writtenTextStaysTextAndIsNotTakenForAWorksheet() throws IOException {
        var course = new Course(
                "",
                List.of(),
                List.of(new Course.Student("=1+1 <b>", "007", List.of(), null)),
                Marking.PLAIN,
                null,
                null);
        var problem = new Report.Problem("sum", Map.of(), BigDecimal.TEN, 1000, 256, null, List.of());
        var book =
                Gradebook.of(new Report(1, new Report.Tool("juez", "0"), "none", course, List.of(problem), List.of()));
        var file = Files.write(folder.resolve("grades.xlsx"), new GradeWorkbook(book, Locale.ENGLISH).bytes());
        assertThat(rows(file)).containsExactly("=1+1 <b>|007|sent nothing");
        assertThat(Worksheet.isWorksheet(file)).isFalse();
    }

    @Test
    void aTermsTotalsAreWrittenAsAWorkbookToo() throws IOException {
        var book = new ReportBuilder()
                .problem("p", 10)
                .student("Ana Ruiz", "007")
                .sent("p", "AC WA")
                .book();
        var term = new TermGrades(List.of(new TermGrades.Assignment("hw", book)), null, 0, "100");
        var bytes = new TermTable(term, Locale.ENGLISH, DecimalMark.COMMA)
                .workbook()
                .bytes();
        assertThat(bytes).startsWith('P', 'K');
        assertThat(rows(Files.write(folder.resolve("term.xlsx"), bytes)))
                .singleElement()
                .asString()
                .startsWith("Ana Ruiz|007|5|50");
    }
}
