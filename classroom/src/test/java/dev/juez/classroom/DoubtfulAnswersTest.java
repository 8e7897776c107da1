package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoubtfulAnswersTest {
    /**
     * The notices on a class whose answer to case N is N.
     *
     * @param programs each is a source, and its output on each case: {@code _} for none, {@code T} for no end, and
     *     {@code START~TOKEN} for a long one that is wrong at that token
     */
    private static List<String> doubts(String programs) {
        var entries = new ArrayList<Report.Entry>();
        for (var program : programs.split(" *; *", -1)) {
            entries.add(entry("student" + entries.size(), List.of(program.split(" ", -1))));
        }
        var cases = IntStream.rangeClosed(1, entries.get(0).cases().size())
                .mapToObj(n -> new Report.CasePreview("secret/" + n, null, null, new Preview(n + "\n", false)))
                .toList();
        var problem = new Report.Problem("p", Map.of(), BigDecimal.TEN, 1000, 256, null, cases);
        return Gradebook.of(new Report(1, new Report.Tool("juez", "0"), "none", null, List.of(problem), entries))
                .notices()
                .stream()
                .filter(notice -> notice.kind() == Notice.Kind.DOUBTFUL_ANSWER)
                .map(notice -> notice.message().toString())
                .toList();
    }

    private static Report.Entry entry(String student, List<String> words) {
        return new Report.Entry(
                student,
                "p",
                student + ".py",
                Origin.UNKNOWN,
                student,
                "python",
                true,
                Verdict.WA,
                BigDecimal.ZERO,
                BigDecimal.TEN,
                null,
                null,
                List.of(),
                IntStream.range(1, words.size())
                        .mapToObj(n -> result(n, words.get(n)))
                        .toList(),
                List.of(new Report.Source("main.py", new Preview(words.get(0), false))),
                null,
                null,
                List.of());
    }

    private static CaseResult result(int number, String printed) {
        var name = "secret/" + number;
        if (printed.equals("T") || printed.equals(Integer.toString(number))) {
            return CaseResult.notRun(name, printed.equals("T") ? Verdict.TLE : Verdict.AC, null);
        }
        var parts = printed.replace("_", "").split("~", -1);
        var reason = Reason.mismatch("wrong-token", 1L, Integer.toString(number), parts[parts.length - 1]);
        var output = new Preview(parts[0], parts.length > 1);
        return new CaseResult(name, Verdict.WA, null, null, null, null, 0, reason, output, null, null, null, false);
    }

    @Test
    void itNamesTheCaseTheAnswerAndWhatMostProgramsPrint() {
        assertThat(doubts("a 1 9; b 1 9; c 1 9; d 1 2; e 1 T; f 0 0"))
                .containsExactly(
                        "p, case secret/2: 3 of the 4 programs that answer it print `9`, but the expected answer is `2`");
    }

    @Test
    void pastFiveCasesTheRestAreOnlyNamed() {
        assertThat(doubts("a 2 3 4 5 6 7 8; b 2 3 4 5 6 7 8; c 2 3 4 5 6 7 8"))
                .hasSize(6)
                .endsWith("p: they also agree against 2 more cases: secret/6, secret/7");
    }

    @Test
    void longOutputsAgreeHoweverTheReportCutsThem() {
        assertThat(doubts("a 1 xyz~9; b 1 xyzw~9; c 1 xy~9"))
                .singleElement()
                .asString()
                .endsWith("(line 1: expected 2, found 9)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two programs                   | a 1 9; b 1 9
            only half                      | a 1 9; b 1 9; c 1 9; d 1 2; e 1 2; f 1 7
            each wrong in its own way      | a 1 7; b 1 8; c 1 9
            copies, with other comments    | a 1 9; a#mine 1 9; a#hers 1 9; b 1 9
            most students alike, and right | a 1 9; b 1 9; c 1 9; d 1 2; d 1 2; d 1 2
            no output                      | a 1 _; b 1 _; c 1 _
            a template                     | a 0 0; b 0 0; c 0 0
            a template that is once right  | a 1 1; b 1 1; c 1 1
            long outputs that part later   | a 1 xy~7; b 1 xy~8; c 1 xy~9
            """)
    void noAnswerIsDoubtedFor(String what, String programs) {
        assertThat(doubts(programs)).as(what).isEmpty();
    }
}
