package dev.juez.classroom.sheet;

import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Standing;
import dev.juez.classroom.Worksheet;
import dev.juez.classroom.mark.Points;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts one gradebook's totals into a worksheet. A platform takes every cell of an upload, even an empty one, for the
 * newest value. So its sheet loses the rows and columns that juez does not fill, which may have been graded since.
 */
public final class Filling {
    private static final int NAMES_SHOWN = 30;

    private final Sheet sheet;
    private final CoursePlatform platform;
    private final GradeColumn column;
    private final Gradebook book;
    private final BigDecimal maximum;
    private final DecimalMark mark;
    private final Map<Row, Map<Integer, String>> cells = new HashMap<>();
    private final List<Standing> replaced = new ArrayList<>();
    private final List<Standing> excused = new ArrayList<>();
    private final List<Standing> locked = new ArrayList<>();
    private final List<Standing> gradedElsewhere = new ArrayList<>();
    private final List<Standing> mayBeSkipped = new ArrayList<>();
    private final List<Standing> ungraded = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();

    public Filling(Sheet sheet, GradeColumn column, Gradebook book, Optional<DecimalMark> mark) {
        this.sheet = sheet;
        platform = CoursePlatform.of(sheet);
        this.column = column;
        this.book = book;
        this.mark = mark.orElseGet(() -> column.markIn(sheet));
        maximum = column.maximum()
                .filter(most -> book.course().marking().scale() == null
                        || Points.rounded(most).compareTo(Points.rounded(book.maximum())) == 0)
                .orElseGet(() -> Points.rounded(book.maximum()));
    }

    public Worksheet.Filled fill(Locale locale) {
        var seating = new Seating(sheet, book);
        var comment = new FeedbackComment(new Remarks(locale, mark), sheet.charset());
        // Rounding could take full marks past a maximum such as 7.125, and Moodle skips such a grade.
        seating.seats()
                .forEach((row, standing) -> standing.totalOutOf(maximum)
                        .ifPresentOrElse(
                                total -> fill(row, standing, total.min(maximum), comment),
                                () -> Optional.of(standing)
                                        .filter(Seating::sent)
                                        .ifPresent(ungraded::add)));
        if (column.maximum().isEmpty()) {
            warnings.add(Message.of("classroom", "worksheet.no-maximum", maximum));
        } else if (column.maximum().get().compareTo(maximum) != 0) {
            warnings.add(Message.of(
                    "classroom",
                    "worksheet.other-maximum",
                    maximum,
                    column.maximum().get()));
        }
        var people = new RowOwners(sheet);
        var seated = seating.seats().values().stream().map(Standing::student).collect(Collectors.toSet());
        warn(
                "worksheet.not-in-sheet",
                book.standings().stream()
                        .filter(each -> !seated.contains(each.student())
                                && (Seating.sent(each) || each.byHand().isPresent()))
                        .toList());
        if (book.course().layouts().contains("moodle") && platform == CoursePlatform.MOODLE) {
            warn("worksheet.other-numbers", seating.byNameAlone());
        }
        warn("roster.canvas-groups", seating.canvasGroups());
        warn("worksheet.ungraded", ungraded);
        warn("worksheet.excused", excused);
        warn("worksheet.locked", locked);
        warn("worksheet.graded-elsewhere", gradedElsewhere);
        warn("worksheet.replaced", replaced);
        warn("worksheet.may-be-skipped", mayBeSkipped);
        long rows =
                sheet.rows().stream().filter(row -> people.in(row).isPresent()).count();
        Predicate<Row> isLeftOut =
                row -> platform != CoursePlatform.NONE && !cells.containsKey(row) && !people.isPointsPossible(row);
        var columnsLeftOut = platform.otherGradeColumns(sheet, column.index());
        var summary = Message.of("classroom", "worksheet.filled", cells.size(), rows, column.title(), maximum);
        boolean whole = columnsLeftOut.isEmpty() && sheet.rows().stream().noneMatch(isLeftOut);
        return new Worksheet.Filled(
                sheet.with(cells, isLeftOut, columnsLeftOut),
                whole ? summary : Message.of("classroom", "worksheet.left-out", summary),
                List.copyOf(warnings));
    }

    private void fill(Row row, Standing standing, BigDecimal total, FeedbackComment comment) {
        var old = row.text(column.index());
        boolean hadGrade = !Folded.of(old).isEmpty();
        boolean same = GradeColumn.number(old, platform == CoursePlatform.MOODLE)
                .filter(grade -> grade.compareTo(total) == 0)
                .isPresent();
        if (old.equalsIgnoreCase("EX")) {
            excused.add(standing);
        } else if (sheet.texts(row, Heading.CHANGEABLE).stream().anyMatch("No"::equalsIgnoreCase)) {
            locked.add(standing);
        } else if (hadGrade && !same && isOnlyAbsent(standing)) {
            gradedElsewhere.add(standing);
        } else {
            var changes = new HashMap<Integer, String>();
            if (!same) {
                changes.put(column.index(), mark.write(total.setScale(Math.max(2, total.scale()))));
                if (hadGrade) {
                    replaced.add(standing);
                }
            }
            for (int feedback : sheet.columns(Heading.FEEDBACK)) {
                var text = comment.updated(row.text(feedback), standing);
                if (!text.equals(row.text(feedback))) {
                    changes.put(feedback, text);
                }
            }
            if (platform == CoursePlatform.MOODLE && !changes.isEmpty() && (hadGrade || hasGradeDate(row))) {
                mayBeSkipped.add(standing);
            }
            cells.put(row, changes);
        }
    }

    /** Her zero says only that juez found no work, which is no reason to undo a grade that a person gave. */
    private static boolean isOnlyAbsent(Standing standing) {
        return !Seating.sent(standing)
                && standing.byHand().isEmpty()
                && standing.grades().stream().allMatch(grade -> grade.byHand().isEmpty());
    }

    private boolean hasGradeDate(Row row) {
        return sheet.texts(row, Heading.GRADE_DATE).stream().anyMatch(date -> !date.equals("-"));
    }

    private void warn(String key, List<Standing> about) {
        var names = about.stream()
                .map(Standing::student)
                .distinct()
                .map(Identity::label)
                .toList();
        if (!names.isEmpty()) {
            warnings.add(Message.of(
                    "classroom",
                    key,
                    names.size(),
                    Stream.concat(names.stream().limit(NAMES_SHOWN), Stream.of("…"))
                            .limit(names.size())
                            .toList()));
        }
    }
}
