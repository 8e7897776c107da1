package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest {
    private static ReportBuilder ana(String cases, int points, long limit, String sent) {
        return new ReportBuilder()
                .problem("a", points, limit, cases.split(" "))
                .student("Ana Ruiz", null)
                .sent("a", sent);
    }

    private static List<String> between(Gradebook before, Gradebook after) {
        return Changes.between(before, after).changes().stream()
                .map(change -> change.problem().orElse(change.student().name()) + " "
                        + change.before().map(String::valueOf).orElse("-") + ">"
                        + change.after().map(String::valueOf).orElse("-") + " " + change.reasons())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1=x 2=y     | 100 | 1000 | AC TLE      |
            1=x 2=z     | 100 | 1000 | AC WA       |
            1=x 2=z     | 100 | 1000 | AC AC       | a 50>100 [1 case changed, and went from TLE to AC: 2]
            1=w 2=x 3=y | 100 | 1000 | WA AC TLE   | a 50>33.33 [1 case was added, with WA: 1]
            1=x         | 100 | 1000 | AC          | a 50>100 [1 case with TLE was removed: 2]
            1=x 2=y     | 100 | 2000 | AC AC       | a 50>100 [the time limit went from 1000 to 2000 ms, 1 case went from TLE to AC: 2]
            1=x 2=y     | 100 | 1000 | AC AC       | a 50>100 [1 case went from TLE to AC by timing alone, with the same program, data and limit: 2]
            1=x 2=y     | 10  | 1000 | AC TLE      | a 50>5 [a was worth 100 points, and is now worth 10]
            1=x 2=y     | 100 | 1000 | AC AC #2    | a 50>100 [a2.py now counts, in place of a1.py]
            1=x 2=y     | 100 | 1000 | JE          | a 50>- [the same program went from TLE to JE]
            1=x 2=y     | 100 | 1000 | NOT_GRADED  | a 50>- [a1.py no longer counts, and no other file does]
            """)
    void aChangeInTheCasesOrTheProgramIsExplained(String cases, int points, long limit, String sent, String change) {
        assertThat(between(
                        ana("1=x 2=y", 100, 1000, "AC TLE").book(),
                        ana(cases, points, limit, sent).book()))
                .isEqualTo(Stream.ofNullable(change).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {late_penalty: 10}              | a 100>90 [the late penalty went from 0 to 10 points]; Ana Ruiz 100>90 [the grade for a changed]
            {students: {Ana Ruiz: {b: 5%}}} | b ->5 [set by hand]; Ana Ruiz 100>105 [the grade for b changed]
            {students: {Ana Ruiz: 5/200}}   | Ana Ruiz 100>5 [set by hand]
            {scale: 10}                     | Ana Ruiz 100>5 [the highest total went from 200 to 10]
            {weights: {a: 3}}               | Ana Ruiz 100>150 [the weights changed]
            {absent: 0}                     | Beto ->0 [the rule for those who sent nothing changed]
            """)
    void aChangeInTheRulesIsExplained(String rules, String changes) {
        var graded = ana("1", 100, 1000, "AC late").problem("b", 100).student("Beto", null);

        assertThat(between(graded.book(), graded.under(rules))).containsExactly(changes.split("; "));
    }

    @Test
    void aStudentIsKnownUnderTheRostersNameAndOthersComeAndGo() {
        var before = new ReportBuilder()
                .problem("a", 10)
                .student("ruizana", "5")
                .sent("a", "AC")
                .student("Beto", null)
                .sent("a", "AC");
        var after = new ReportBuilder()
                .problem("a", 10)
                .student("Ana Ruiz", "A1")
                .sent("a", "AC")
                .student("Caro", null)
                .sent("a", "WA");

        assertThat(between(before.book(), after.book()))
                .containsExactly("Caro ->0 [not in the earlier report]", "Beto 10>- [only in the earlier report]");
    }
}
