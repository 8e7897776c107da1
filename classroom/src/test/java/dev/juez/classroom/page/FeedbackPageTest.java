package dev.juez.classroom.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.MarkingBuilder;
import dev.juez.classroom.Pages;
import dev.juez.classroom.counterexample.SecretInputs;
import dev.juez.files.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeedbackPageTest {
    @TempDir
    Path folder;

    private List<Path> write(ClassReportBuilder group, boolean showSecret) {
        return new Pages(group.book(), Locale.ENGLISH).writeFeedback(folder, showSecret);
    }

    private String firstPage(ClassReportBuilder group, boolean showSecret) throws IOException {
        return Files.readString(write(group, showSecret).get(0));
    }

    private static ClassReportBuilder one(String verdicts) {
        return new ClassReportBuilder(4, "sum").sent("Ana", "sum", verdicts);
    }

    @ParameterizedTest
    @ValueSource(strings = {".WPT", "WWWW", ".T..", ".P..", ".WJ."})
    void nothingOfASecretCaseOrAClassmateIsInTheFile(String verdicts) throws IOException {
        var group = one(".W..").sent("Ana", "sum", verdicts).shrunk().sent("Classmate", "sum", "WWWW");
        assertThat(firstPage(group, false)).contains("# by Ana").doesNotContain("hidden-", "Classmate", "<script");
    }

    @Test
    void showsASampleInFullAndASecretCaseByItsNumber() throws IOException {
        assertThat(firstPage(one("WW.T").shrunk(), false))
                .contains("open-input-0", "<mark>open-expected-0</mark>", "open-stderr-0", "open-detail-0")
                .contains("Secret case 1: wrong answer.", "Secret case 3: time limit exceeded.")
                .contains(
                        "1 of 3 cases passed, and 0 of 1 sample",
                        "scores only if subtask 1 is passed too",
                        "warning: unused")
                .contains("tiny-input", "tiny-answer", "tiny-output");
    }

    @Test
    void aCounterexampleThatIsASecretCaseIsShownOnlyWhenAsked() throws IOException {
        var group = one(".W..").shrunkTo(" hidden-input-2 \r\n");
        assertThat(firstPage(group, false)).doesNotContain("hidden-", "tiny-answer", "tiny-output");
        assertThat(firstPage(group, true)).contains("hidden-input-2", "tiny-answer");
    }

    @Test
    void aLongSecretCaseIsKnownByItsStart() {
        var start = new Report.CasePreview("secret/1", null, new Report.Preview("3\n1 2", true), null);
        var secrets = new SecretInputs(new Report.Problem("sum", Map.of(), BigDecimal.TEN, 1, 1, null, List.of(start)));
        assertThat(List.of("3\n1 25 7\n", "3\n1 3 7\n")).map(secrets::contains).containsExactly(true, false);
    }

    @Test
    void theAdviceOnAWrongAnswerFitsOneThatSaysTooLittle() throws IOException {
        assertThat(firstPage(one("WWWW"), false)).contains("A missing word").doesNotContain("Print only");
    }

    @Test
    void manySecretFailuresAreCountedAndNotListed() throws IOException {
        assertThat(firstPage(new ClassReportBuilder(40, "sum").sent("Ana", "sum", ".." + "W".repeat(38)), false))
                .contains("38 secret cases (2, 3, 4, 5, 6, 7…): wrong answer.");
    }

    @Test
    void showsSecretCasesWhenAsked() throws IOException {
        assertThat(firstPage(one(".W.P"), true))
                .contains("hidden-case-1", "hidden-input-1", "hidden-found-1", "hidden-answer-3", "hidden-detail-3");
    }

    @Test
    void explainsThePenaltyAndTheTeachersGrade() throws IOException {
        var group = new ClassReportBuilder(4, "sum").sent("Late Ana", "sum", "...W");
        group.marking = new MarkingBuilder()
                .scale(10)
                .latePenalty(20)
                .gradeByHand("Late Ana", null, 9, "Good defence")
                .build();
        assertThat(firstPage(group, false))
                .contains("id=\"total\">9<", "75 − 15 = 60", "9, in place of 6", "Good defence");
    }

    @Test
    void aMissingGradeIsExplainedAndIsNoZero() throws IOException {
        var pages = write(
                new ClassReportBuilder(4, "sum")
                        .absent("Ana")
                        .document("Bea", "sum")
                        .sent("Cris", "sum", ".J.."),
                false);
        var reasons = List.of("No work of yours was found", "this is not source code", "The grader failed, not your");
        for (int i = 0; i < reasons.size(); i++) {
            assertThat(Files.readString(pages.get(i))).contains("id=\"total\">—<", reasons.get(i));
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"AC", "JE", "UNDECIDED", "NOT_GRADED"})
    void everyFailureHasAMeaningAndAdvice(Verdict verdict) {
        var words = new PageText(Locale.ENGLISH);
        assertThat(List.of(words.of(verdict), words.of("means." + verdict, 1, 256), words.of("try." + verdict)))
                .noneMatch(String::isBlank);
    }

    @Test
    void aTitleIsInThePagesLanguage() {
        var titles = new TreeMap<>(Map.of("de", "Summe", "en", "Sum", "es", "Suma"));
        var problem = new Report.Problem("sum", titles, BigDecimal.TEN, 1, 1, null, List.of());
        assertThat(new PageText(Locale.ROOT).title(problem)).isEqualTo("Sum");
    }

    private List<String> names(Student... students) {
        return FeedbackFileNames.filesFor(List.of(students), folder).stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }

    private static Student student(String name, String id) {
        return new Student(name, id, List.of(), null);
    }

    @Test
    void aFileIsNamedAfterItsStudentAndNamesakesByTheirIds() {
        assertThat(names(
                        student("Núñez, José", "1"),
                        student("Ana Paz", "7"),
                        student("ANA PAZ", "8"),
                        student("../../.bashrc", null),
                        student("Con", "9")))
                .containsExactly("Nunez-Jose.html", "Ana-Paz_7.html", "ANA-PAZ_8.html", "bashrc.html", "Con_9.html");
    }

    @Test
    void anyNamesGiveDifferentFilesThatCanBeWritten() {
        var group = new ClassReportBuilder(1, "sum");
        Stream.of(
                        "",
                        "..",
                        "/",
                        "a\0b",
                        "a b",
                        "a/b",
                        "A-B",
                        "-rf",
                        "李".repeat(300),
                        "李".repeat(301),
                        "" + (char) 0xD800,
                        "" + (char) 0xD801)
                .forEach(group::absent);
        var files = write(group, false);
        assertThat(files)
                .hasSize(12)
                .allMatch(file -> Files.exists(file) && file.getParent().equals(folder));
        assertThat(files.stream().map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates()
                .noneMatch(name -> name.startsWith(".") || name.startsWith("-"));
    }

    @Test
    void replacesAnEarlierPageAndNothingElse() throws IOException {
        write(one("WWWW"), false);
        assertThat(firstPage(one("...."), false)).contains("Well done");

        var notes = Files.writeString(folder.resolve("Bea.html"), "my notes");
        assertThatThrownBy(() -> write(one("WWWW").sent("Bea", "sum", "...."), false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Bea.html");
        assertThat(notes).hasContent("my notes");
        assertThat(folder.resolve("Ana.html")).content().contains("Well done");
    }
}
