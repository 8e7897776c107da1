package dev.juez.cli.view;

import dev.juez.checker.Course;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Notice;
import dev.juez.classroom.Standing;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Prints a class's grades: a row for each student, then the notices that need attention. When the submissions are loose
 * programs and not a class, prints a {@link ReportView} instead.
 */
public final class GradebookView {
    private static final int MAX_NOTICES_OF_A_KIND = 15;

    private final Gradebook book;
    private final Console console;
    private final ReportView programs;
    private final Set<String> sharedNames = new HashSet<>();

    public GradebookView(Gradebook book, Console console) {
        this.book = book;
        this.console = console;
        programs = new ReportView(book.report(), console);
        var seen = new HashSet<String>();
        book.course().students().stream()
                .map(Course.Student::name)
                .filter(name -> !seen.add(name))
                .forEach(sharedNames::add);
    }

    public void print() {
        var notices =
                book.notices().stream().collect(Collectors.groupingBy(Notice::kind, TreeMap::new, Collectors.toList()));
        // A wrong answer file puts every grade in doubt, so that notice comes before the grades.
        var doubts = notices.remove(Notice.Kind.DOUBTFUL_ANSWER);
        if (doubts != null) {
            printNotices(Notice.Kind.DOUBTFUL_ANSWER, doubts);
            console.print("");
        }
        if (isClass()) {
            printClass(notices);
        } else {
            printPrograms(notices);
        }
        programs.printTotals();
    }

    private void printClass(Map<Notice.Kind, List<Notice>> notices) {
        var course = book.course();
        var layouts = course.layouts().stream()
                .map(layout -> Message.of("cli", "layout." + layout))
                .toList();
        console.printMessage("class.heading", layouts, course.students().size());
        console.print("");
        printGrades();
        var contest = course.contest();
        if (contest != null && course.students().size() > 1) {
            console.print("");
            new RankingView(book, console).print(contest, this::nameOf);
        }
        var counted = book.report().submissions().stream()
                .filter(Report.Entry::counted)
                .toList();
        new BrokenRulesView(counted, console).print(true);
        new DiagnosesView(counted, console).print(true);
        notices.forEach((kind, ofKind) -> {
            console.print("");
            printNotices(kind, ofKind);
        });
    }

    private void printPrograms(Map<Notice.Kind, List<Notice>> notices) {
        programs.print();
        new BrokenRulesView(book.report().submissions(), console).print(false);
        new DiagnosesView(book.report().submissions(), console).print(false);
        var wordings = notices.get(Notice.Kind.UNDECIDED_WORDING);
        if (wordings != null) {
            console.print("");
            printNotices(Notice.Kind.UNDECIDED_WORDING, wordings);
        }
    }

    /** Whether the submissions are a class's work, with students and grading rules, and not just some programs. */
    private boolean isClass() {
        var course = book.course();
        boolean onlyPrograms = Set.of("loose", "examples").containsAll(course.layouts());
        boolean several =
                book.report().problems().size() > 1 && !course.layouts().contains("examples");
        return !onlyPrograms
                || (several && book.report().submissions().size() > 1)
                || !course.marking().equals(Marking.PLAIN)
                || course.students().stream().anyMatch(student -> student.inRoster() != null);
    }

    private void printGrades() {
        var problems = book.report().problems();
        boolean single = problems.size() == 1;
        var headings = new ArrayList<>(List.of(console.text("column.student")));
        problems.forEach(problem -> headings.addAll(List.of(problem.id(), "")));
        headings.add(console.text("column.total", ReportView.points(book.maximum())));
        headings.addAll(List.of(console.text("column.slowest"), console.text("column.failure")));
        var table = new TextTable(console, headings);

        for (var standing : book.standings()) {
            var cells = new ArrayList<>(List.of(Cell.of(nameOf(standing.student()))));
            standing.grades().forEach(grade -> cells.addAll(cellsOf(grade)));
            cells.add(Cell.number(
                    standing.totalOutOf(book.maximum()).map(ReportView::points).orElse("-")
                            + (isAdjusted(standing) ? "*" : "")));
            var only = single ? standing.grades().get(0).counted() : Optional.<Report.Entry>empty();
            cells.add(only.map(ReportView::slowest).orElse(Cell.of("")));
            cells.add(only.map(programs::firstFailure).orElse(Cell.of("")));
            table.add(cells.toArray(Cell[]::new));
        }
        table.print();
        printFootnotes();
    }

    private void printFootnotes() {
        var grades = book.standings().stream()
                .flatMap(standing -> standing.grades().stream())
                .toList();
        if (grades.stream().anyMatch(GradebookView::isAdjusted)
                || book.standings().stream().anyMatch(GradebookView::isAdjusted)) {
            console.printMessage("class.adjusted");
        }
        if (grades.stream()
                .anyMatch(grade -> grade.entries().stream()
                                .filter(entry -> entry.score() != null)
                                .count()
                        > 1)) {
            console.printMessage(
                    "class.attempts." + book.course().marking().attempts().name());
        }
    }

    /** The student's name, with the id if another student has the same name. */
    private String nameOf(Course.Student student) {
        return student.name()
                + (sharedNames.contains(student.name()) && student.id() != null ? " (" + student.id() + ")" : "");
    }

    private List<Cell> cellsOf(Grade grade) {
        var verdict = grade.counted()
                .filter(entry -> entry.score() == null || grade.gap().isEmpty())
                .map(entry -> Cell.of(entry.verdict()))
                .or(() -> grade.gap().map(gap -> Cell.of(console.text(gap.message()))));
        return List.of(
                Cell.number(grade.points().map(ReportView::points).orElse("-") + (isAdjusted(grade) ? "*" : "")),
                verdict.orElse(Cell.of("")));
    }

    private static boolean isAdjusted(Standing standing) {
        return standing.byHand().isPresent() || !standing.changes().isEmpty();
    }

    private static boolean isAdjusted(Grade grade) {
        return grade.byHand().isPresent()
                || grade.penalty().signum() > 0
                || !grade.changes().isEmpty();
    }

    private void printNotices(Notice.Kind kind, List<Notice> notices) {
        console.print(console.paint(Colour.BOLD, console.text(kind.heading())));
        notices.stream()
                .limit(MAX_NOTICES_OF_A_KIND)
                .forEach(notice -> console.print("  "
                        + notice.student()
                                .map(student -> Console.sanitize(student.name()) + ": ")
                                .orElse("") + console.text(notice.message())));
        if (notices.size() > MAX_NOTICES_OF_A_KIND) {
            console.print("  " + console.text("class.more", notices.size() - MAX_NOTICES_OF_A_KIND));
        }
    }
}
