package dev.juez.classroom.sheet;

import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * What one file of a roster says of a person.
 *
 * @param person as this file alone has her
 * @param team the one that she hands in work with
 * @param isMoodleParticipant whether her id is her number in one of Moodle's assignments
 * @param hasCanvasId whether her id is Canvas's own, which its downloads use too
 */
public record RosterRow(
        Path file, RosterPerson person, Optional<String> team, boolean isMoodleParticipant, boolean hasCanvasId) {
    /**
     * The rows of a file, in its order.
     *
     * @throws BadInputException if it names nobody
     */
    public static List<RosterRow> readAll(Path file) {
        var sheet = Sheet.read(file);
        var owners = new RowOwners(sheet);
        boolean canvas = owners.hasCanvasIds();
        var seen = new HashSet<RosterPerson>();
        var rows = sheet.rows().stream()
                .flatMap(row -> owners
                        .in(row)
                        .map(person ->
                                new RosterRow(file, person, owners.teamIn(row), owners.isParticipant(row), canvas))
                        .stream())
                // With an id or a login, a repeated row is the same person; a bare name may be a namesake's.
                .filter(row -> seen.add(row.person)
                        || (row.person.id() == null && row.person.aliases().isEmpty()))
                .toList();
        if (rows.isEmpty()) {
            throw sheet.error(Message.of("classroom", "roster.empty"));
        }
        return rows;
    }

    /** Whether a download's name for a team is that of hers. */
    public boolean isInTeam(String name) {
        return team.filter(hers -> Folded.squashed(hers).equals(Folded.squashed(name)))
                .isPresent();
    }
}
