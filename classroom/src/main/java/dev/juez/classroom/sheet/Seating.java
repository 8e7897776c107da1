package dev.juez.classroom.sheet;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.classroom.Standing;
import dev.juez.classroom.name.Directory;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which row of a worksheet is whose. */
final class Seating {
    private final Map<Row, Standing> seats = new LinkedHashMap<>();
    private final List<Standing> byNameAlone = new ArrayList<>();

    Seating(Sheet sheet, List<Standing> standings) {
        var people = new RowOwners(sheet);
        var identities = new LinkedHashMap<Row, Identity>();
        sheet.rows()
                .forEach(row -> people.in(row)
                        .ifPresent(person ->
                                identities.put(row, new Identity(person.name(), person.id(), person.aliases()))));
        var students = new LinkedHashMap<Course.Student, Standing>();
        standings.forEach(standing -> students.put(standing.student(), standing));
        new Directory<>(List.copyOf(identities.keySet()), row -> requireNonNull(identities.get(row)))
                .pair(List.copyOf(students.keySet()), Identity::of)
                .forEach((student, match) -> {
                    var standing = requireNonNull(students.remove(student));
                    seats.put(match.person(), standing);
                    if (!match.byCode() && sent(standing)) {
                        byNameAlone.add(standing);
                    }
                });
        seatTeams(
                sheet,
                identities.keySet().stream().filter(people::isParticipant).toList(),
                students.values());
    }

    /** Moodle names a team's delivery after the team, and gives each member a row with the team in its column "Group". */
    private void seatTeams(Sheet sheet, List<Row> rows, Collection<Standing> unseated) {
        var titles = sheet.header().cells().stream()
                .map(cell -> Folded.squashed(cell.text()))
                .toList();
        int column = Math.max(titles.indexOf("group"), titles.indexOf("grupo"));
        for (var row : column < 0 ? List.<Row>of() : rows) {
            var teams = unseated.stream()
                    .filter(team ->
                            sent(team) && Folded.of(team.student().name()).equals(Folded.of(row.text(column))))
                    .toList();
            var own = seats.get(row);
            if (teams.size() == 1
                    && (own == null
                            || (!sent(own)
                                    && own.byHand().isEmpty()
                                    && own.grades().stream()
                                            .allMatch(grade -> grade.byHand().isEmpty())))) {
                seats.put(row, teams.get(0));
            }
        }
    }

    static boolean sent(Standing standing) {
        return !standing.strays().isEmpty()
                || standing.grades().stream().anyMatch(grade -> !grade.entries().isEmpty());
    }

    Map<Row, Standing> seats() {
        return seats;
    }

    /** Those who sent something, and whose row has her name but none of her ids. */
    List<Standing> byNameAlone() {
        return byNameAlone;
    }
}
