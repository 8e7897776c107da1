package dev.juez.classroom.roster;

import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvRow;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the student in each row of a roster or a worksheet. */
public record StudentRows(CsvSheet sheet) {
    private static final Pattern PARTICIPANT = Pattern.compile("(?i)participante? ?(\\d+)");
    private static final Pattern NOBODY = Pattern.compile(
            "studenttest|teststudent|(estudiante|alumno)deprueba|(de)?prueba(estudiante|alumno)(de)?|.*previewuser"
                    + "|(sub|grand)?total(es|general|(de)?(alumnos|estudiantes|students))?\\d*|promedio|average");
    private static final Pattern TEAM_TITLE = Pattern.compile("team(name)?|(nombredel?)?equipo|groupname");
    private static final Pattern MOODLE_TEAM_TITLE = Pattern.compile("group|grupo");
    private static final Set<String> LATE = Set.of("late", "tarde", "despues", "retraso", "atraso");
    /** Matches a line with several columns, which means that a supposed list of names is a table without its header. */
    private static final Pattern COLUMNS =
            Pattern.compile(".*([;|]|,.*[,\\d@]|[\\d@].*,|\\d \\p{L}+ \\p{L}|\\S+@\\S+ | \\S+@).*");

    /** The student in a row; empty if the row holds totals, maximum points or a test account. */
    public Optional<RosterPerson> personIn(CsvRow row) {
        if (sheet.header().cells().isEmpty()) {
            return listed(row);
        }
        var identifier = sheet.text(row, ColumnHeading.IDENTIFIER);
        var codes = sheet.texts(row, ColumnHeading.IDENTIFIER, ColumnHeading.STUDENT_NUMBER, ColumnHeading.ID).stream()
                .filter(text -> !isName(text) || !identifier.equals(Optional.of(text)))
                .map(text -> code(row, text))
                .toList();
        // GitHub Classroom's identifier is the name that the teacher gave the student, so it comes before the profile's
        // name.
        var names = Stream.concat(identifier.filter(StudentRows::isName).stream(), name(row).stream())
                .toList();
        var logins = sheet.texts(row, ColumnHeading.LOGIN, ColumnHeading.EMAIL).stream()
                .filter(StudentRows::isValue)
                .toList();
        var known = Stream.of(names, identifier.stream().toList(), logins, codes)
                .flatMap(List::stream)
                .filter(StudentRows::isValue)
                .toList();
        if (known.isEmpty()
                || isNobody(known.get(0))
                || isNobody(row.text(0))
                || isPointsPossible(row)
                || logins.stream().anyMatch(login -> login.endsWith("_previewuser"))) {
            return Optional.empty();
        }
        var id = codes.stream().filter(StudentRows::isValue).findFirst().orElse(null);
        var aliases = Stream.of(names, codes, logins)
                .flatMap(List::stream)
                .filter(alias -> isValue(alias) && !alias.equals(id) && !alias.equals(known.get(0)))
                .distinct()
                .toList();
        var late = sheet.text(row, ColumnHeading.STATUS)
                .filter(status -> FoldedText.words(status).stream().anyMatch(LATE::contains))
                .map(ReportedLateness::inStatus);
        return Optional.of(new RosterPerson(known.get(0), id, aliases, late));
    }

    /** Whether the row is one of Moodle's offline worksheet. */
    public boolean isParticipant(CsvRow row) {
        return sheet.text(row, ColumnHeading.IDENTIFIER)
                .filter(PARTICIPANT.asMatchPredicate())
                .isPresent();
    }

    /** The team of the person in a row. Only in Moodle's worksheet is a "group" a team, and not a section of the class. */
    public Optional<String> teamIn(CsvRow row) {
        var titles = isParticipant(row) ? MOODLE_TEAM_TITLE : TEAM_TITLE;
        var header = sheet.header();
        return IntStream.range(0, header.cells().size())
                .filter(column -> titles.matcher(FoldedText.joinedWords(header.text(column)))
                        .matches())
                .mapToObj(row::text)
                .filter(StudentRows::isValue)
                .findFirst();
    }

    /** Whether this is Canvas's gradebook, whose ids are those in the names of its downloads. */
    public boolean hasCanvasIds() {
        return sheet.columns(ColumnHeading.FULL_NAME).contains(0)
                && sheet.columns(ColumnHeading.ID).contains(1)
                && sheet.has(ColumnHeading.SECTION);
    }

    /** Whether the row is the one in which Canvas gives each assignment's maximum. */
    public boolean isPointsPossible(CsvRow row) {
        return row.texts().stream()
                .map(FoldedText::joinedWords)
                .anyMatch(text -> text.equals("pointspossible") || text.equals("puntosposibles"));
    }

    private Optional<String> name(CsvRow row) {
        var parts = sheet.texts(
                row, ColumnHeading.NAME, ColumnHeading.GIVEN_NAME, ColumnHeading.SURNAME, ColumnHeading.SECOND_SURNAME);
        var joined = Optional.of(String.join(
                        " ", parts.stream().filter(StudentRows::isValue).toList()))
                .filter(name -> !name.isEmpty());
        // A column "Alumno" beside "Nombre" may hold a number.
        return sheet.text(row, ColumnHeading.FULL_NAME)
                .filter(full -> joined.isEmpty() || isName(full))
                .or(() -> joined);
    }

    private static Optional<RosterPerson> listed(CsvRow row) {
        var name = row.text(0).replaceFirst("^(\\d{1,3}[.)]-?|[-*•]) ", "").replaceAll("^[,; ]+|[,; ]+$", "");
        if (COLUMNS.matcher(name).matches()) {
            throw row.error(Message.of("classroom", "roster.no-header"));
        }
        return isValue(name) && !name.startsWith("#") && !isNobody(name)
                ? Optional.of(new RosterPerson(name, null, List.of(), Optional.empty()))
                : Optional.empty();
    }

    /** An id without Moodle's "Participant" prefix, and without the formatting that a spreadsheet added. */
    private static String code(CsvRow row, String text) {
        var participant = PARTICIPANT.matcher(text);
        if (participant.matches()) {
            return participant.group(1);
        }
        if (text.matches("\\d[.,]\\d+[eE]\\+\\d\\d?")) {
            var number = new BigDecimal(text.replace(',', '.'));
            if (number.scale() < 0) {
                throw row.error(Message.of("classroom", "roster.rounded-id", text));
            }
            return number.toBigInteger().toString();
        }
        return text.matches("\\d{1,3}([., ]\\d{3})+")
                ? text.replaceAll("\\D", "")
                : text.replaceFirst("^=\"(.*)\"$|^'(.*)$|^(\\d+)[.,]00?$", "$1$2$3");
    }

    private static boolean isName(String text) {
        return text.matches("[^\\d@]+[ ,][^\\d@]+");
    }

    private static boolean isValue(String text) {
        return !FoldedText.words(text).isEmpty() && !text.matches("(?i)#?n/[ad]|null");
    }

    private static boolean isNobody(String text) {
        return NOBODY.matcher(FoldedText.joinedWords(text)).matches();
    }
}
