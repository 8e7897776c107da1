package dev.juez.classroom.page;

import dev.juez.checker.Course;
import dev.juez.checker.Course.Student;
import dev.juez.checker.Diagnosis;
import dev.juez.checker.Difference;
import dev.juez.checker.Marking;
import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Report.GroupResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Similarity;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Gradebook;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Builds the report of a class for the page tests, without running anything. Case 0 is a sample. Each text of a case
 * contains {@code open} or {@code hidden}, so that a test can search a page for leaks.
 */
final class ClassReportBuilder {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final Map<Character, Verdict> VERDICTS = Map.of(
            '.',
            Verdict.AC,
            'W',
            Verdict.WA,
            'T',
            Verdict.TLE,
            'P',
            Verdict.PA,
            'J',
            Verdict.JE,
            'U',
            Verdict.UNDECIDED);

    private final List<Report.Problem> problems;
    private final List<Student> students = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private String hostile = "";
    Marking marking = Marking.PLAIN;
    Similarity similarity;

    ClassReportBuilder(int cases, String... ids) {
        var previews = IntStream.range(0, cases)
                .mapToObj(i -> new CasePreview(name(i), null, text("input", i), text("answer", i)))
                .toList();
        problems = List.of(ids).stream()
                .map(id -> new Report.Problem(id, Map.of(), HUNDRED, 1000, 256, null, previews))
                .toList();
    }

    /** Adds this to the class's title, and to every text of the programs that are sent from now on. */
    ClassReportBuilder tainted(String text) {
        hostile = text;
        return this;
    }

    ClassReportBuilder absent(String student) {
        students.add(new Student(student, null, List.of(), null));
        return this;
    }

    ClassReportBuilder absent(String student, String id) {
        students.add(new Student(student, id, List.of(), null));
        return this;
    }

    /** Adds the student's next attempt, with a letter for each case's verdict and a dot for a passed case. */
    ClassReportBuilder sent(String student, String problem, String verdicts) {
        var cases = IntStream.range(0, verdicts.length())
                .mapToObj(i -> result(i, VERDICTS.get(verdicts.charAt(i)), student))
                .toList();
        var failure = CaseResult.firstFailure(cases);
        var verdict = failure.map(CaseResult::verdict).orElse(Verdict.AC);
        var score = verdict == Verdict.JE || verdict == Verdict.UNDECIDED
                ? null
                : BigDecimal.valueOf(
                        100 * verdicts.chars().filter(each -> each == '.').count() / cases.size());
        int attempt = 1
                + (int) entries.stream()
                        .filter(each ->
                                each.student().equals(student) && each.problem().equals(problem))
                        .count();
        var half = BigDecimal.valueOf(50);
        var source = "# by " + student + hostile + "\nread()\nsolve()\nprint(" + attempt + ")\n";
        entries.add(new Entry(
                student,
                problem,
                student + "/main" + hostile + ".py",
                new Origin(null, attempt, null, student.startsWith("Late"), null, null, null),
                null,
                "python",
                true,
                verdict,
                score,
                HUNDRED,
                failure.map(CaseResult::reason).orElse(null),
                new Report.Compile(true, 1, "warning: unused" + hostile, false),
                List.of(
                        new GroupResult("secret/hidden-easy", verdict, score, half, null),
                        new GroupResult(
                                "secret/hidden-hard",
                                verdict,
                                score,
                                half,
                                Reason.of("requires", "secret/hidden-easy"))),
                cases,
                List.of(new Report.Source("main.py" + hostile, whole(source))),
                null,
                null,
                List.of()));
        return this;
    }

    ClassReportBuilder document(String student, String problem) {
        entries.add(Entry.notGraded(student, problem, "essay.pdf", HUNDRED, Reason.of("document", "essay.pdf")));
        return this;
    }

    /** Gives the last program a counterexample, which was shrunk from a secret case. */
    ClassReportBuilder shrunk() {
        return shrunkTo("tiny-input");
    }

    ClassReportBuilder shrunkTo(String input) {
        var run = new CaseResult(
                name(1), Verdict.WA, null, 1.0, 1.0, 1L, 0, null, whole("tiny-output"), null, null, null, false);
        int last = entries.size() - 1;
        entries.set(last, entries.get(last).with(new Report.Counterexample(whole(input), whole("tiny-answer"), run)));
        return this;
    }

    /** Gives the last program a mistake on its third line, which showed on this case. */
    ClassReportBuilder diagnosed(String kind, int caseIndex) {
        int last = entries.size() - 1;
        entries.set(last, entries.get(last).with(new Diagnosis(kind, "main.py", 3, null, false, name(caseIndex))));
        return this;
    }

    Gradebook book() {
        var course = new Course("Homework" + hostile, List.of(), students, marking, similarity, null);
        return Gradebook.of(new Report(1, new Report.Tool("juez", "0"), "landlock", course, problems, entries));
    }

    /** Nothing is measured of the last of four cases. */
    private CaseResult result(int i, Verdict verdict, String student) {
        if (verdict == Verdict.AC) {
            return i == 3
                    ? CaseResult.notRun(name(i), verdict, null)
                    : new CaseResult(name(i), verdict, null, 12.0, 13.0, 2048L, 0, null, null, null, null, null, false);
        }
        var reason = new Reason(
                "wrong-token",
                1L,
                word("expected", i),
                word("found", i),
                null,
                word("detail", i) + hostile,
                null,
                null);
        var found = word("found", i) + student + hostile;
        var difference = verdict == Verdict.WA ? new Difference(side(word("expected", i)), side(found)) : null;
        return new CaseResult(
                name(i),
                verdict,
                null,
                5.0,
                6.0,
                2048L,
                0,
                reason,
                whole(found),
                whole(word("stderr", i) + hostile),
                difference,
                verdict == Verdict.UNDECIDED ? List.of(new Report.TextPart(0, 4)) : null,
                false);
    }

    private static Difference.Side side(String marked) {
        return new Difference.Side(1, whole("same "), marked, whole("\n"));
    }

    private static String name(int i) {
        return (i == 0 ? "sample/" : "secret/") + word("case", i);
    }

    private static String word(String what, int i) {
        return (i == 0 ? "open-" : "hidden-") + what + "-" + i;
    }

    private static Preview text(String what, int i) {
        return whole(word(what, i) + "\n");
    }

    private static Preview whole(String text) {
        return new Preview(text, false);
    }
}
