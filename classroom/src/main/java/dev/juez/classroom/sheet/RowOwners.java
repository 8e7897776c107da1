package dev.juez.classroom.sheet;

import dev.juez.classroom.name.Folded;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads who each row of a sheet is. */
public record RowOwners(Sheet sheet) {
    private static final Pattern PARTICIPANT = Pattern.compile("(?i)participante? ?(\\d+)");
    private static final Pattern NOBODY = Pattern.compile(
            "studenttest|teststudent|(estudiante|alumno)deprueba|(de)?prueba(estudiante|alumno)(de)?|.*previewuser"
                    + "|(sub|grand)?total(es|general|(de)?(alumnos|estudiantes|students))?\\d*|promedio|average");
    private static final Pattern TEAM_TITLE = Pattern.compile("team(name)?|(nombredel?)?equipo|groupname");
    private static final Pattern MOODLE_TEAM_TITLE = Pattern.compile("group|grupo");
    private static final Set<String> LATE = Set.of("late", "tarde", "despues", "retraso", "atraso");
    /** What a list of names never holds, and a table without its header does. */
    private static final Pattern COLUMNS =
            Pattern.compile(".*([;|]|,.*[,\\d@]|[\\d@].*,|\\d \\p{L}+ \\p{L}|\\S+@\\S+ | \\S+@).*");

    /** The person in a row; empty for one that holds totals, points or a test account. */
    public Optional<RosterPerson> in(Row row) {
        if (sheet.header().cells().isEmpty()) {
            return listed(row);
        }
        var identifier = sheet.text(row, Heading.IDENTIFIER);
        var codes = sheet.texts(row, Heading.IDENTIFIER, Heading.STUDENT_NUMBER, Heading.ID).stream()
                .filter(text -> !isName(text) || !identifier.equals(Optional.of(text)))
                .map(text -> code(row, text))
                .toList();
        // GitHub's identifier is the teacher's own word for her, and its name only what her profile says.
        var names = Stream.concat(identifier.filter(RowOwners::isName).stream(), name(row).stream())
                .toList();
        var logins = sheet.texts(row, Heading.LOGIN, Heading.EMAIL).stream()
                .filter(RowOwners::isValue)
                .toList();
        var known = Stream.of(names, identifier.stream().toList(), logins, codes)
                .flatMap(List::stream)
                .filter(RowOwners::isValue)
                .toList();
        if (known.isEmpty()
                || isNobody(known.get(0))
                || isNobody(row.text(0))
                || isPointsPossible(row)
                || logins.stream().anyMatch(login -> login.endsWith("_previewuser"))) {
            return Optional.empty();
        }
        var id = codes.stream().filter(RowOwners::isValue).findFirst().orElse(null);
        var aliases = Stream.of(names, codes, logins)
                .flatMap(List::stream)
                .filter(alias -> isValue(alias) && !alias.equals(id) && !alias.equals(known.get(0)))
                .distinct()
                .toList();
        boolean late = sheet.text(row, Heading.STATUS).stream()
                .flatMap(status -> Folded.of(status).stream())
                .anyMatch(LATE::contains);
        return Optional.of(new RosterPerson(known.get(0), id, aliases, late));
    }

    /** Whether the row is one of Moodle's offline worksheet. */
    public boolean isParticipant(Row row) {
        return sheet.text(row, Heading.IDENTIFIER)
                .filter(PARTICIPANT.asMatchPredicate())
                .isPresent();
    }

    /** The team of the person in a row. Only in Moodle's worksheet is a "group" a team, and not a section of the class. */
    Optional<String> teamIn(Row row) {
        var titles = isParticipant(row) ? MOODLE_TEAM_TITLE : TEAM_TITLE;
        var header = sheet.header();
        return IntStream.range(0, header.cells().size())
                .filter(column ->
                        titles.matcher(Folded.squashed(header.text(column))).matches())
                .mapToObj(row::text)
                .filter(RowOwners::isValue)
                .findFirst();
    }

    /** Whether this is Canvas's gradebook, whose ids are those in the names of its downloads. */
    boolean hasCanvasIds() {
        return sheet.columns(Heading.FULL_NAME).contains(0)
                && sheet.columns(Heading.ID).contains(1)
                && sheet.has(Heading.SECTION);
    }

    /** Whether the row is the one in which Canvas gives each assignment's maximum. */
    public boolean isPointsPossible(Row row) {
        return row.texts().stream()
                .map(Folded::squashed)
                .anyMatch(text -> text.equals("pointspossible") || text.equals("puntosposibles"));
    }

    private Optional<String> name(Row row) {
        var parts = sheet.texts(row, Heading.NAME, Heading.GIVEN_NAME, Heading.SURNAME, Heading.SECOND_SURNAME);
        var joined = Optional.of(String.join(
                        " ", parts.stream().filter(RowOwners::isValue).toList()))
                .filter(name -> !name.isEmpty());
        // A column "Alumno" beside "Nombre" may hold a number.
        return sheet.text(row, Heading.FULL_NAME)
                .filter(full -> joined.isEmpty() || isName(full))
                .or(() -> joined);
    }

    private static Optional<RosterPerson> listed(Row row) {
        var name = row.text(0).replaceFirst("^(\\d{1,3}[.)]-?|[-*•]) ", "").replaceAll("^[,; ]+|[,; ]+$", "");
        if (COLUMNS.matcher(name).matches()) {
            throw row.error(Message.of("classroom", "roster.no-header"));
        }
        return isValue(name) && !name.startsWith("#") && !isNobody(name)
                ? Optional.of(new RosterPerson(name, null, List.of(), false))
                : Optional.empty();
    }

    /** An id without what Moodle put before it, or a spreadsheet did to it. */
    private static String code(Row row, String text) {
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
        return !Folded.of(text).isEmpty() && !text.matches("(?i)#?n/[ad]|null");
    }

    private static boolean isNobody(String text) {
        return NOBODY.matcher(Folded.squashed(text)).matches();
    }
}
