package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Grade;
import dev.juez.classroom.grading.CaseCount;
import dev.juez.files.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One problem's section of the class page, computed from the submissions that count.
 *
 * @param number the problem's position in the page, from 1
 */
public record ProblemView(Report.Problem problem, int number, List<Grade> grades) {
    public List<Entry> counted() {
        return grades.stream().flatMap(grade -> grade.counted().stream()).toList();
    }

    /** How many cases and samples it has. */
    public Message cases() {
        return CaseCount.of(problem).toMessage("page.cases");
    }

    public GradeDistribution distribution() {
        return new GradeDistribution(
                grades.stream().flatMap(grade -> grade.points().stream()).toList(), problem.maxScore());
    }

    public Map<Verdict, Long> verdicts() {
        return counted().stream()
                .collect(Collectors.groupingBy(
                        Entry::verdict, () -> new EnumMap<>(Verdict.class), Collectors.counting()));
    }

    public List<MistakeGroup> mistakes(PageText text) {
        return MistakeGroup.of(counted(), text);
    }

    public CaseGrid grid() {
        return new CaseGrid(problem, counted());
    }

    public RunTimeChart times() {
        return new RunTimeChart(problem.timeLimitMs(), counted());
    }
}
