package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Marking;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradebookTest {
    private static ReportBuilder ana(String a, String b) {
        var graded = new ReportBuilder()
                .problem("a", 100)
                .problem("b", 50)
                .problem("c", 0)
                .student("Ana", "1");
        Stream.ofNullable(a).flatMap(sent -> Stream.of(sent.split(", "))).forEach(what -> graded.sent("a", what));
        Stream.ofNullable(b).forEach(what -> graded.sent("b", what));
        return graded;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC WA                 | AC         | {}                                                   | 100
            AC WA WA              |            | {scale: 10}                                          | 2.22
            CE                    |            | {}                                                   | 0
                                  |            | {}                                                   | NOT_SENT
                                  |            | {absent: 0}                                          | 0
            AC                    | JE         | {absent: 0}                                          | JUDGE_ERROR
            AC                    | NOT_GRADED | {}                                                   | NOT_GRADED
            AC                    | JE         | {weights: {b: 0}}                                    | 100
            AC                    | WA         | {weights: {b: 3}, scale: 10}                         | 2.5
            AC                    | WA         | {weights: {c: 0}}                                    | 100
            AC #1, WA #2          |            | {}                                                   | 0
            AC #1, WA #2          |            | {attempts: best}                                     | 100
            AC WA #1, AC #2       |            | {attempts: first}                                    | 50
            WA #1, AC #1          |            | {}                                                   | 100
            AC #1, NOT_GRADED #2  |            | {}                                                   | 100
            AC WA #1, JE #2       |            | {attempts: best}                                     | JUDGE_ERROR
            AC late, JE late      |            | {late_penalty: 20}                                   | 80
            AC WA #1, AC #2 late  |            | {attempts: best, late_penalty: 60}                   | 50
            AC late               | AC         | {late_penalty: 10%}                                  | 140
            AC @2026-03-01T23:59:59 |          | {late_penalty: 50, deadline: 2026-03-01}             | 100
            AC @2026-03-01T09:00:01 |          | {late_penalty: 50, deadline: 2026-3-1 9:00}          | 50
            AC late               |            | {late_penalty: 50, students: {Ana: {late: false}}}   | 100
            AC | AC | {late_penalty: 50, students: {Ana: {late: true, b: {late: false}}}}             | 100
            AC late               | JE         | {late_penalty: 50, students: {Ana: {a: 90, b: 80%}}} | 130
            JE                    |            | {scale: 10, students: {Ana: 7.5}}                    | 7.5
                                  |            | {students: {Ana: {b: 1/2}}}                          | 25
            """)
    void theRulesDecideTheTotal(String a, String b, String rules, String total) {
        assertThat(ReportBuilder.totals(ana(a, b).under(rules))).isEqualTo(total);
    }

    @Test
    void aFileForNoProblemLeavesTheTotalEmptyOnlyWhileAProblemLacksOne() {
        var graded = new ReportBuilder()
                .problem("a", 10)
                .problem("b", 10)
                .student("Ana", null)
                .sent("a", "AC")
                .sent("", "NOT_GRADED")
                .student("Beto", null)
                .sent("a", "AC")
                .sent("b", "AC")
                .sent("", "NOT_GRADED");

        assertThat(ReportBuilder.totals(graded.book())).isEqualTo("NOT_GRADED 20");
    }

    @Test
    void noticesAreSortedBySeverityAndGoOnceTheTeacherResolvesThem() {
        var graded = new ReportBuilder()
                .problem("a", 100)
                .problem("b", 100)
                .student("Caro", null)
                .student("Ana", "1")
                .sent("a", "AC #1")
                .sent("a", "WA #2")
                .student("Ana", "2")
                .sent("a", "JE");

        assertThat(ReportBuilder.totals(graded.book())).isEqualTo("NOT_SENT 0 JUDGE_ERROR");
        assertThat(graded.book().notices())
                .map(notice -> notice.kind().name())
                .containsExactly("JUDGE_ERROR", "NOBODY_SENT", "SAME_NAME", "SAME_NAME", "ATTEMPTS", "SENT_NOTHING");
        assertThat(graded.under("{weights: {b: 0}, students: {Caro: 0, 1: 90, 2: {a: 80}}}")
                        .notices())
                .extracting(Notice::kind)
                .containsOnly(Notice.Kind.SAME_NAME);
    }

    @Provide
    Arbitrary<List<String>> attempts() {
        var result = Arbitraries.of("AC", "WA", "AC WA WA", "AC AC TLE", "CE", "JE", "NOT_GRADED");
        return Combinators.combine(result, Arbitraries.of(" #1", " #2", " #3"), Arbitraries.of("", " late"))
                .as((a, b, c) -> a + b + c)
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    private static Gradebook book(List<String> attempts, Marking.Attempts rule, int penalty) {
        return ana(String.join(", ", attempts), "AC")
                .book()
                .under(new MarkingBuilder()
                        .attempts(rule)
                        .scale(10)
                        .latePenalty(penalty)
                        .build());
    }

    private static Optional<BigDecimal> total(Gradebook book) {
        return book.standings().get(0).totalOutOf(book.maximum());
    }

    @Property(tries = 300)
    void aStudentHasATotalWithinTheScaleOrAReasonInAnyOrderOfFiles(
            @ForAll("attempts") List<String> attempts,
            @ForAll Marking.Attempts rule,
            @ForAll @IntRange(max = 100) int penalty) {
        var book = book(attempts, rule, penalty);
        var reversed = new ArrayList<>(attempts);
        Collections.reverse(reversed);

        assertThat(total(book).isPresent())
                .isNotEqualTo(book.standings().get(0).gap().isPresent());
        total(book).ifPresent(total -> assertThat(total).isBetween(BigDecimal.ZERO, BigDecimal.TEN));
        assertThat(total(book(reversed, rule, penalty))).isEqualTo(total(book));
        assertThat(Gradebook.of(book.report()).standings()).isEqualTo(book.standings());
    }

    @Property(tries = 300)
    void noRuleGivesMoreThanTheBestAttemptWithNoPenalty(
            @ForAll("attempts") List<String> attempts,
            @ForAll Marking.Attempts rule,
            @ForAll @IntRange(max = 100) int penalty) {
        var total = total(book(attempts, rule, penalty));

        total(book(attempts, Marking.Attempts.BEST, 0))
                .ifPresent(best -> assertThat(total.orElse(best)).isLessThanOrEqualTo(best));
    }

    @Property(tries = 300)
    void everyGradeThatDiffersIsListedWithAReason(
            @ForAll("attempts") List<String> first,
            @ForAll("attempts") List<String> second,
            @ForAll Marking.Attempts rule) {
        var before = book(first, Marking.Attempts.LAST, 0);
        var after = book(second, rule, 25);
        var changes = Changes.between(before, after).changes();

        assertThat(changes.stream().anyMatch(change -> change.problem().isEmpty()))
                .isEqualTo(!total(before).equals(total(after)));
        assertThat(changes)
                .allSatisfy(change ->
                        assertThat(change.reasons()).map(Message::toString).isNotEmpty());
        assertThat(Changes.between(after, after).changes()).isEmpty();
    }
}
