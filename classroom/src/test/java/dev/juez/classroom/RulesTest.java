package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.math.BigDecimal;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private final ReportBuilder graded = new ReportBuilder()
            .problem("suma", 100)
            .problem("dos-primos", 100)
            .student("José Núñez", "0412", "pepe", "jn@uni.mx")
            .sent("suma", "AC late")
            .student("Eva Paz", "1")
            .sent("suma", "AC")
            .student("Eva Paz", "2")
            .sent("suma", "WA");

    private Rules.Applied over(Gradebook book, String scale, String weights) {
        return Rules.read(new Rules.Options(scale, weights, null, null, null)).applyTo(book, Optional.empty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Núñez, José: 7,5",
                "0412: 75%",
                "pepe: {grade: 15/20}",
                "JN@uni.mx: {total: 7.5}",
                "jose nunez: {Dos Primos: 50}"
            })
    void sheNamesAStudentAndAGradeInManyWays(String line) {
        assertThat(ReportBuilder.totals(graded.under("scale: 10\nstudents:\n  " + line)))
                .isEqualTo("7.5 5 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {late_penalti: 10}                                   | Did you mean `late_penalty`?
            {late_penalty: 0.2}                                  | write 20 or 20%
            {late_penalty: 120}                                  | from 0 to 100
            {scale: 0}                                           | above 0
            {scale: 1.000}                                       | above 0
            {attempts: bets}                                     | Did you mean `best`?
            {absent: 5}                                          | Write 0
            {deadline: 01/03/2026}                               | year, month and day
            {deadline: 2026-02-30}                               | year, month and day
            {deadline: 2026-03-01T23:59:00Z}                     | no time zone
            {weights: {sumas: 2}}                                | 1:12: `sumas` is not one of the problems. Did you mean `suma`?
            {weights: {suma: -1}}                                | not a weight
            {weights: {suma: 1, Suma: 2}}                        | two weights
            {weights: {suma: 0, dos-primos: 0}}                  | every problem weighs 0
            {students: {Jose Nunes: 8}}                          | Choose from: José Núñez,
            {students: {Eva Paz: 8}}                             | Eva Paz (1), Eva Paz (2). Write the id
            {students: {pepe: 8%, 412: 9%}}                      | already set
            {students: {pepe: {coment: Bien}}}                   | Did you mean `comment`?
            {students: {pepe: {suma: {grde: 1}}}}                | Did you mean `grade`?
            {students: {pepe: {suma: 7,5}}}                      | a comma ends a value
            {students: {pepe: ocho}}                             | not a grade
            {students: {pepe: 8/0}}                              | not a grade
            {students: {pepe: 80/10}}                            | more than the highest grade, 10
            {scale: 10, students: {pepe: 80}}                    | more than the highest grade, 10
            {scale: 10, students: {pepe: {suma: 8}}}             | Write 8/10 or 8/100
            """)
    void whatCouldGiveAWrongGradeIsRefused(String rules, String message) {
        assertThatThrownBy(() -> graded.under(rules))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBareTotalIsInDoubtBesideAWorksheetWithAnotherMaximum() {
        var applied =
                ReportBuilder.rules("students: {pepe: 8, 1: 9/10}").applyTo(graded.book(), Optional.of(BigDecimal.TEN));

        assertThat(applied.faults()).singleElement().asString().contains("Write 8/10 or 8/200");
        assertThat(ReportBuilder.totals(applied.book())).isEqualTo("100 180 0");
    }

    @Test
    void anOptionReplacesItsOwnSavedRuleAndHandGradesFollowTheScale() {
        var saved = graded.under("{scale: 10, late_penalty: 50, students: {2: 8}}");

        assertThat(ReportBuilder.totals(
                        over(saved, "100", "suma=1,5,dos-primos=0,5").book()))
                .isEqualTo("37.5 75 80");
    }

    @Test
    void aFileReplacesAllSavedAdjustmentsAndSaysThatThePenaltyStays() {
        var saved = graded.under("{scale: 10, late_penalty: 50, students: {2: 8}}");

        var applied = ReportBuilder.rules("students: {1: 9}").applyTo(saved, Optional.empty());

        assertThat(ReportBuilder.totals(applied.book())).isEqualTo("2.5 9 0");
        assertThat(applied.warnings()).singleElement().asString().contains("50% still applies");
    }

    @ParameterizedTest
    @CsvSource({"deadline: 2026-03-01, deadline has no effect", "late_penalty: 10, penalty has no effect"})
    void aRuleThatCanDoNothingIsWarnedOf(String rules, String warning) {
        var book = new ReportBuilder()
                .problem("a", 1)
                .student("Ana", null)
                .sent("a", "AC")
                .book();

        assertThat(ReportBuilder.rules(rules).applyTo(book, Optional.empty()).warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }
}
