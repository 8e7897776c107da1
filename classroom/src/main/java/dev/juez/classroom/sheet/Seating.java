package dev.juez.classroom.sheet;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Roster;
import dev.juez.classroom.Standing;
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
    private final Map<Row, Standing> seats = new LinkedHashMap<>();
    private final List<Standing> byNameAlone = new ArrayList<>();
    private final List<Standing> canvasGroups = new ArrayList<>();
    private final RowOwners owners;
    private final Map<Row, Identity> identities = new LinkedHashMap<>();
    private final Directory<Row> rows;

    Seating(Sheet sheet, Gradebook book) {
        owners = new RowOwners(sheet);
        sheet.rows()
                .forEach(row -> owners.in(row)
                        .ifPresent(person ->
                                identities.put(row, new Identity(person.name(), person.id(), person.aliases()))));
        rows = new Directory<>(List.copyOf(identities.keySet()), row -> requireNonNull(identities.get(row)));
        // A team's id is not a person's, so teams are set aside before ids are compared.
        var teamNames = identities.keySet().stream()
                .flatMap(row -> owners.teamIn(row).stream())
                .map(Folded::squashed)
                .collect(Collectors.toSet());
        var byIsTeam = book.standings().stream()
                .collect(Collectors.partitioningBy(each -> sent(each)
                        && teamNames.contains(Folded.squashed(each.student().name()))));
        var people = byIsTeam.getOrDefault(false, List.of());
        var layouts = book.course().layouts();
        boolean canvas = layouts.contains("canvas") && owners.hasCanvasIds();
        boolean moodle =
                layouts.contains("moodle") && identities.keySet().stream().anyMatch(owners::isParticipant);
        // Canvas gives a person one id, and Moodle one for each assignment.
        seatPeople(people, canvas || (moodle && book.report().problems().size() == 1));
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
    private void seatPeople(List<Standing> people, boolean oneIdEach) {
        var standings = new LinkedHashMap<Course.Student, Standing>();
        people.forEach(standing -> standings.put(standing.student(), standing));
        var matches = rows.pair(List.copyOf(standings.keySet()), Identity::of);
        boolean idsDecide = oneIdEach
                && matches.entrySet().stream()
                        .anyMatch(match -> hasIdOf(match.getValue().person(), match.getKey()));
        matches.forEach((student, match) -> {
            var standing = requireNonNull(standings.get(student));
            boolean rowHasId = owners.in(match.person()).map(Roster.Person::id).isPresent();
            if (match.byCode() || !(idsDecide && rowHasId && isNumber(student.id()))) {
                seats.put(match.person(), standing);
                if (!match.byCode() && sent(standing)) {
                    byNameAlone.add(standing);
                }
            }
        });
    }

    /** A team's work is named after the team, and each member's row names her team. */
    private void seatTeams(List<Standing> teams) {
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
    private void seatCanvasGroups(List<Standing> people) {
        for (var standing : people) {
            var student = standing.student();
            var fitting = identities.keySet().stream()
                    .filter(row -> hasIdOf(row, student))
                    .toList();
            if (sent(standing)
                    && fitting.size() == 1
                    && isFree(fitting.get(0))
                    && rows.candidates(Identity.of(student)).isEmpty()) {
                seats.put(fitting.get(0), standing);
                canvasGroups.add(standing);
            }
        }
    }

    private boolean hasIdOf(Row row, Course.Student student) {
        return isNumber(student.id())
                && Objects.equals(
                        student.id(), owners.in(row).map(Roster.Person::id).orElse(null));
    }

    private static boolean isNumber(@Nullable String id) {
        return id != null && id.matches("\\d+");
    }

    /** Whether the row's owner has neither work of her own nor a grade set by hand. */
    private boolean isFree(Row row) {
        var own = seats.get(row);
        return own == null
                || (!sent(own)
                        && own.byHand().isEmpty()
                        && own.grades().stream()
                                .allMatch(grade -> grade.byHand().isEmpty()));
    }

    static boolean sent(Standing standing) {
        return !standing.strays().isEmpty()
                || standing.grades().stream().anyMatch(grade -> !grade.entries().isEmpty());
    }

    Map<Row, Standing> seats() {
        return seats;
    }

    /** Those who have a row's Canvas id and another name. If they are groups, their other members got no grade. */
    List<Standing> canvasGroups() {
        return canvasGroups;
    }

    /** Those who sent something, and whose row has her name but none of her ids. */
    List<Standing> byNameAlone() {
        return byNameAlone;
    }
}
