package dev.juez.cli.view;

import dev.juez.checker.Course;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Ranking;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints a contest's ranking. */
record RankingView(Gradebook book, Console console) {

    void print(Course.ProblemSet contest, Function<Course.Student, String> names) {
        var ranking = new Ranking(book);
        var problems = book.report().problems();
        var heading = contest.titleIn(console.locale())
                .map(title -> console.text("ranking.titled", title))
                .orElseGet(() -> console.text("ranking.heading"));
        console.print(console.paint(Colour.BOLD, Console.sanitize(heading)));
        console.print(Console.sanitize(problems.stream()
                .map(problem -> ranking.letterOf(problem) + ": " + problem.titleIn(console.locale()))
                .collect(Collectors.joining("; "))));
        var headings = new ArrayList<>(List.of(console.text("column.place"), console.text("column.student")));
        problems.forEach(problem -> headings.add(ranking.letterOf(problem)));
        headings.addAll(List.of(console.text("column.total", ReportView.points(book.maximum())), ""));
        var table = new TextTable(console, headings);
        for (var row : ranking.rows()) {
            var cells = new ArrayList<>(List.of(
                    Cell.number(row.place().map(String::valueOf).orElse("-")),
                    Cell.of(names.apply(row.standing().student()))));
            row.standing().grades().forEach(grade -> cells.add(cellOf(grade)));
            cells.add(Cell.number(row.total().map(ReportView::points).orElse("-")));
            cells.add(Cell.of(row.remark().map(console::text).orElse("")));
            table.add(cells.toArray(Cell[]::new));
        }
        table.print();
        ranking.caveat().map(console::text).ifPresent(console::print);
    }

    private static Cell cellOf(Grade grade) {
        boolean pending = grade.gap().filter(gap -> gap != Grade.Gap.NOT_SENT).isPresent();
        return Cell.number(grade.points().map(ReportView::points).orElse(pending ? "?" : "-"));
    }
}
