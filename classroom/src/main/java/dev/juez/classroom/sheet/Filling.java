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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts one gradebook's totals into a worksheet. */
public final class Filling {
    private static final int NAMES_SHOWN = 30;

    private final Sheet sheet;
    private final GradeColumn column;
    private final Gradebook book;
    private final BigDecimal maximum;
    private final DecimalMark mark;
    private final Map<Row, Map<Integer, String>> cells = new HashMap<>();
    private final List<Standing> replaced = new ArrayList<>();
    private final List<Standing> excused = new ArrayList<>();
    private final List<Standing> ungraded = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();

    public Filling(Sheet sheet, GradeColumn column, Gradebook book, Optional<DecimalMark> mark) {
        this.sheet = sheet;
        this.column = column;
        this.book = book;
        this.mark = mark.orElseGet(() -> column.markIn(sheet));
        maximum = Points.rounded(
                book.course().marking().scale() == null ? column.maximum().orElse(book.maximum()) : book.maximum());
    }

    public Worksheet.Filled fill(Locale locale) {
        var seating = new Seating(sheet, book);
        seating.seats()
                .forEach((row, standing) -> standing.totalOutOf(maximum)
                        .ifPresentOrElse(
                                total -> fill(row, standing, total, locale),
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
        if (book.course().layouts().contains("moodle") && sheet.rows().stream().anyMatch(people::isParticipant)) {
            warn("worksheet.other-numbers", seating.byNameAlone());
        }
        warn("roster.canvas-groups", seating.canvasGroups());
        warn("worksheet.ungraded", ungraded);
        warn("worksheet.excused", excused);
        warn("worksheet.replaced", replaced);
        long rows =
                sheet.rows().stream().filter(row -> people.in(row).isPresent()).count();
        return new Worksheet.Filled(
                sheet.with(cells),
                Message.of("classroom", "worksheet.filled", cells.size(), rows, column.title(), maximum),
                List.copyOf(warnings));
    }

    private void fill(Row row, Standing standing, BigDecimal total, Locale locale) {
        var old = row.text(column.index());
        if (old.equalsIgnoreCase("EX")) {
            excused.add(standing);
            return;
        }
        var changes = new HashMap<Integer, String>();
        if (GradeColumn.number(old).filter(grade -> grade.compareTo(total) == 0).isEmpty()) {
            changes.put(column.index(), mark.write(total.setScale(2)));
            if (!Folded.of(old).isEmpty()) {
                replaced.add(standing);
            }
        }
        sheet.columns(Heading.FEEDBACK).stream()
                .filter(feedback -> row.text(feedback).isEmpty())
                .forEach(feedback -> changes.put(feedback, html(new Remarks(locale, mark).forStudent(standing))));
        cells.put(row, changes);
    }

    /** Moodle takes a comment as HTML, which can also spell what the sheet's encoding lacks or a formula starts with. */
    private String html(String text) {
        var encoder = sheet.charset().newEncoder();
        var html = new StringBuilder();
        text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip().codePoints().forEach(each -> {
            var character = Character.toString(each);
            boolean startsCell = html.isEmpty() || ",;".indexOf(html.charAt(html.length() - 1)) >= 0;
            boolean safe = !"<>&\"".contains(character)
                    && !(startsCell && "=+-@".contains(character))
                    && encoder.canEncode(character);
            html.append(safe ? character : "&#" + each + ";");
        });
        return html.toString();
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
