package dev.juez.classroom.worksheet;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.classroom.csv.CsvRow;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import dev.juez.classroom.roster.RosterPerson;
import dev.juez.classroom.roster.StudentRows;
import dev.juez.classroom.worksheet.WorksheetGrades.StudentGrade;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches the rows of a worksheet to the graded students and teams. */
final class WorksheetRowMatcher {
    private final Map<CsvRow, StudentGrade> gradesByRow = new LinkedHashMap<>();
    private final List<StudentGrade> byNameAlone = new ArrayList<>();
    private final List<StudentGrade> canvasGroups = new ArrayList<>();
    private final StudentRows studentRows;
    private final Map<CsvRow, PersonIdentity> identities = new LinkedHashMap<>();
    private final PersonIndex<CsvRow> rows;

    WorksheetRowMatcher(CsvSheet sheet, WorksheetGrades grades) {
        studentRows = new StudentRows(sheet);
        sheet.rows()
                .forEach(row -> studentRows.personIn(row).ifPresent(person -> identities.put(row, person.identity())));
        rows = new PersonIndex<>(List.copyOf(identities.keySet()), row -> requireNonNull(identities.get(row)));
        // A team's id is not a person's, so teams are set aside before ids are compared.
        var teamNames = identities.keySet().stream()
                .flatMap(row -> studentRows.teamIn(row).stream())
                .map(FoldedText::joinedWords)
                .collect(Collectors.toSet());
        var byIsTeam = grades.students().stream()
                .collect(Collectors.partitioningBy(each -> each.sentWork()
                        && teamNames.contains(
                                FoldedText.joinedWords(each.student().name()))));
        var people = byIsTeam.getOrDefault(false, List.of());
        var layouts = grades.layouts();
        boolean canvas = layouts.contains("canvas") && studentRows.hasCanvasIds();
        boolean moodle =
                layouts.contains("moodle") && identities.keySet().stream().anyMatch(studentRows::isParticipant);
        // Canvas gives a person one id, and Moodle one for each assignment.
        matchStudents(people, canvas || (moodle && grades.problemIds().size() == 1));
        matchTeams(byIsTeam.getOrDefault(true, List.of()));
        if (canvas) {
            matchCanvasGroups(people);
        }
    }

    /**
     * If the sheet uses the download's ids, a row with a student's name but another id belongs to someone else.
     *
     * @param oneIdEach whether each student has a single id on the platform that the download came from
     */
    private void matchStudents(List<StudentGrade> people, boolean oneIdEach) {
        var byStudent = new LinkedHashMap<Course.Student, StudentGrade>();
        people.forEach(studentGrade -> byStudent.put(studentGrade.student(), studentGrade));
        var matches = rows.matchOneToOne(List.copyOf(byStudent.keySet()), PersonIdentity::of);
        boolean idsDecide = oneIdEach
                && matches.entrySet().stream()
                        .anyMatch(match -> hasIdOf(match.getValue().person(), match.getKey()));
        matches.forEach((student, match) -> {
            var studentGrade = requireNonNull(byStudent.get(student));
            boolean rowHasId =
                    studentRows.personIn(match.person()).map(RosterPerson::id).isPresent();
            if (match.byCode() || !(idsDecide && rowHasId && isNumber(student.id()))) {
                gradesByRow.put(match.person(), studentGrade);
                if (!match.byCode() && studentGrade.sentWork()) {
                    byNameAlone.add(studentGrade);
                }
            }
        });
    }

    /** Gives a team's grade to each row that names the team. */
    private void matchTeams(List<StudentGrade> teams) {
        var byName = teams.stream()
                .collect(Collectors.groupingBy(
                        team -> FoldedText.joinedWords(team.student().name())));
        for (var row : identities.keySet()) {
            studentRows
                    .teamIn(row)
                    .map(name -> byName.get(FoldedText.joinedWords(name)))
                    .filter(named -> named.size() == 1 && isFree(row))
                    .ifPresent(named -> gradesByRow.put(row, named.get(0)));
        }
    }

    /** Canvas names a group's work with the group's name and one member's id. */
    private void matchCanvasGroups(List<StudentGrade> people) {
        for (var studentGrade : people) {
            var student = studentGrade.student();
            var fitting = identities.keySet().stream()
                    .filter(row -> hasIdOf(row, student))
                    .toList();
            if (studentGrade.sentWork()
                    && fitting.size() == 1
                    && isFree(fitting.get(0))
                    && rows.candidates(PersonIdentity.of(student)).isEmpty()) {
                gradesByRow.put(fitting.get(0), studentGrade);
                canvasGroups.add(studentGrade);
            }
        }
    }

    private boolean hasIdOf(CsvRow row, Course.Student student) {
        return isNumber(student.id())
                && Objects.equals(
                        student.id(),
                        studentRows.personIn(row).map(RosterPerson::id).orElse(null));
    }

    private static boolean isNumber(@Nullable String id) {
        return id != null && id.matches("\\d+");
    }

    /** Whether the row's student has neither work of their own nor a grade set by hand. */
    private boolean isFree(CsvRow row) {
        var own = gradesByRow.get(row);
        return own == null || own.isOnlyAbsent();
    }

    Map<CsvRow, StudentGrade> gradesByRow() {
        return gradesByRow;
    }

    /** Senders with a row's Canvas id but another name. If they are groups, their other members got no grade. */
    List<StudentGrade> canvasGroups() {
        return canvasGroups;
    }

    /** Students who sent work, and whose row matched by name but by none of their ids. */
    List<StudentGrade> byNameAlone() {
        return byNameAlone;
    }
}
