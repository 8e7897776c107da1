package dev.juez.web.view;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Rules;
import dev.juez.classroom.Standing;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.web.folder.CurrentGrades;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every student's points, and the rules of the whole class as they were typed. */
public record GradesView(
        List<String> problems, String maximum, List<Row> students, List<RuleField> rules, List<RubricRow> rubric) {
    private static final List<List<String>> CLASS_RULES = List.of(
            List.of("scale"), List.of("deadline"), List.of("late_penalty", "per_day"), List.of("late_penalty", "max"));

    /** One student. Her total is null while it is pending. */
    public record Row(
            String key,
            String name,
            @Nullable String id,
            @Nullable String total,
            List<Cell> grades) {
        static Row of(Standing standing, BigDecimal maximum, PageTextFormatter text) {
            var student = standing.student();
            return new Row(
                    Rules.studentKey(student),
                    student.name(),
                    student.id(),
                    standing.totalOutOf(maximum).map(text::number).orElse(null),
                    standing.grades().stream()
                            .map(grade -> Cell.of(grade, text))
                            .toList());
        }
    }

    /**
     * One student's result in one problem.
     *
     * @param verdict null if no program counts
     * @param marked whether the teacher has given it points or comments
     */
    public record Cell(@Nullable Verdict verdict, @Nullable String points, boolean marked) {
        static Cell of(Grade grade, PageTextFormatter text) {
            return new Cell(
                    grade.counted().map(Report.Entry::verdict).orElse(null),
                    grade.points().map(text::number).orElse(null),
                    grade.byHand().isPresent()
                            || grade.comment().isPresent()
                            || !grade.changes().isEmpty()
                            || !grade.lineComments().isEmpty());
        }
    }

    /** A place in the rules file, with what is typed there. */
    public record RuleField(List<String> keys, List<String> values) {}

    /** A rubric item, and the only problem that it may be given in, if any. */
    public record RubricRow(String id, @Nullable String problem, RuleField points, RuleField comment) {}

    public static GradesView of(CurrentGrades grades, PageTextFormatter text) {
        var book = grades.book();
        Function<List<String>, RuleField> field =
                keys -> new RuleField(keys, grades.typed(new RulesEditor.Field(Optional.empty(), keys)));
        return new GradesView(
                book.report().problems().stream().map(Report.Problem::id).toList(),
                text.number(book.maximum()),
                book.standings().stream()
                        .map(standing -> Row.of(standing, book.maximum(), text))
                        .toList(),
                CLASS_RULES.stream().map(field).toList(),
                book.course().marking().rubric().stream()
                        .map(item -> new RubricRow(
                                item.id(),
                                item.problem(),
                                field.apply(List.of("rubric", item.id(), "points")),
                                field.apply(List.of("rubric", item.id(), "comment"))))
                        .toList());
    }
}
