package dev.juez.classroom.sheet;

import dev.juez.classroom.sheet.WorksheetGrades.StudentGrade;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.classroom.name.Directory;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which row of a worksheet is whose. */
final class Seating {
    private final Map<Row, StudentGrade> seats = new LinkedHashMap<>();
    private final List<StudentGrade> byNameAlone = new ArrayList<>();
    private final List<StudentGrade> canvasGroups = new ArrayList<>();
    private final RowOwners owners;
    private final Map<Row, Identity> identities = new LinkedHashMap<>();
    private final Directory<Row> rows;

    Seating(Sheet sheet, WorksheetGrades grades) {
        owners = new RowOwners(sheet);
        sheet.rows()
                .forEach(row -> owners.in(row)
                        .ifPresent(person ->
                                identities.put(row, person.identity())));
        rows = new Directory<>(List.copyOf(identities.keySet()), row -> requireNonNull(identities.get(row)));
        // A team's id is not a person's, so teams are set aside before ids are compared.
        var teamNames = identities.keySet().stream()
                .flatMap(row -> owners.teamIn(row).stream())
                .map(Folded::squashed)
                .collect(Collectors.toSet());
        var byIsTeam = grades.students().stream()
                .collect(Collectors.partitioningBy(each -> each.sentWork()
                        && teamNames.contains(Folded.squashed(each.student().name()))));
        var people = byIsTeam.getOrDefault(false, List.of());
        var layouts = grades.layouts();
        boolean canvas = layouts.contains("canvas") && owners.hasCanvasIds();
        boolean moodle =
                layouts.contains("moodle") && identities.keySet().stream().anyMatch(owners::isParticipant);
        // Canvas gives a person one id, and Moodle one for each assignment.
        seatPeople(people, canvas || (moodle && grades.problemIds().size() == 1));
        seatTeams(byIsTeam.getOrDefault(true, List.of()));
        if (canvas) {
            seatCanvasGroups(people);
        }
    }

    /**
     * Where the sheet uses the download's ids, a row with her name and another id is a namesake's.
     *
     * @param oneIdEach whether each student has a single id in the system that the download is from
     */
    private void seatPeople(List<StudentGrade> people, boolean oneIdEach) {
        var byStudent = new LinkedHashMap<Course.Student, StudentGrade>();
        people.forEach(studentGrade -> byStudent.put(studentGrade.student(), studentGrade));
        var matches = rows.pair(List.copyOf(byStudent.keySet()), Identity::of);
        boolean idsDecide = oneIdEach
                && matches.entrySet().stream()
                        .anyMatch(match -> hasIdOf(match.getValue().person(), match.getKey()));
        matches.forEach((student, match) -> {
            var studentGrade = requireNonNull(byStudent.get(student));
            boolean rowHasId = owners.in(match.person()).map(RosterPerson::id).isPresent();
            if (match.byCode() || !(idsDecide && rowHasId && isNumber(student.id()))) {
                seats.put(match.person(), studentGrade);
                if (!match.byCode() && studentGrade.sentWork()) {
                    byNameAlone.add(studentGrade);
                }
            }
        });
    }

    /** A team's work is named after the team, and each member's row names her team. */
    private void seatTeams(List<StudentGrade> teams) {
        var byName = teams.stream()
                .collect(Collectors.groupingBy(
                        team -> Folded.squashed(team.student().name())));
        for (var row : identities.keySet()) {
            owners.teamIn(row)
                    .map(name -> byName.get(Folded.squashed(name)))
                    .filter(named -> named.size() == 1 && isFree(row))
                    .ifPresent(named -> seats.put(row, named.get(0)));
        }
    }

    /** Canvas names a group's work with the group's name and one member's id. */
    private void seatCanvasGroups(List<StudentGrade> people) {
        for (var studentGrade : people) {
            var student = studentGrade.student();
            var fitting = identities.keySet().stream()
                    .filter(row -> hasIdOf(row, student))
                    .toList();
            if (studentGrade.sentWork()
                    && fitting.size() == 1
                    && isFree(fitting.get(0))
                    && rows.candidates(Identity.of(student)).isEmpty()) {
                seats.put(fitting.get(0), studentGrade);
                canvasGroups.add(studentGrade);
            }
        }
    }

    private boolean hasIdOf(Row row, Course.Student student) {
        return isNumber(student.id())
                && Objects.equals(
                        student.id(), owners.in(row).map(RosterPerson::id).orElse(null));
    }

    private static boolean isNumber(@Nullable String id) {
        return id != null && id.matches("\\d+");
    }

    /** Whether the row's owner has neither work of her own nor a grade set by hand. */
    private boolean isFree(Row row) {
        var own = seats.get(row);
        return own == null || own.isOnlyAbsent();
    }

    Map<Row, StudentGrade> seats() {
        return seats;
    }

    /** Those who have a row's Canvas id and another name. If they are groups, their other members got no grade. */
    List<StudentGrade> canvasGroups() {
        return canvasGroups;
    }

    /** Those who sent something, and whose row has her name but none of her ids. */
    List<StudentGrade> byNameAlone() {
        return byNameAlone;
    }
}
