package dev.juez.classroom.roster;

import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * One student's row in one roster file.
 *
 * @param person the student as this file alone describes them
 * @param team the team with which the student hands in work
 * @param isMoodleParticipant whether the id is a participant number of one Moodle assignment
 * @param hasCanvasId whether the id is Canvas's own, which its downloads use too
 */
public record RosterRow(
        Path file, RosterPerson person, Optional<String> team, boolean isMoodleParticipant, boolean hasCanvasId) {
    /**
     * The rows of each list in a file, in its order. A workbook may have a sheet for each group.
     *
     * @throws BadInputException if the file names no student
     */
    static List<List<RosterRow>> readLists(Path file) {
        var sheets = CsvSheet.readAll(file);
        var lists = sheets.stream()
                .map(sheet -> rowsOf(file, sheet))
                .filter(rows -> !rows.isEmpty())
                .toList();
        if (lists.isEmpty()) {
            throw sheets.get(0).error(Message.of("classroom", "roster.empty"));
        }
        // Moodle's worksheet says who was late for one assignment, which is told by the worksheet's file.
        if (lists.stream().filter(rows -> rows.get(0).isMoodleParticipant).count() > 1) {
            throw CsvSheet.severalSheets(file, sheets);
        }
        return lists;
    }

    private static List<RosterRow> rowsOf(Path file, CsvSheet sheet) {
        var owners = new StudentRows(sheet);
        boolean canvas = owners.hasCanvasIds();
        var seen = new HashSet<RosterPerson>();
        return sheet.rows().stream()
                .flatMap(row -> owners
                        .personIn(row)
                        .map(person ->
                                new RosterRow(file, person, owners.teamIn(row), owners.isParticipant(row), canvas))
                        .stream())
                // A repeated row with an id or a login is the same student; a repeated name alone may be a second
                // student.
                .filter(row -> seen.add(row.person)
                        || (row.person.id() == null && row.person.aliases().isEmpty()))
                .toList();
    }

    /** Whether the student's team has this name, ignoring case, accents and punctuation. */
    public boolean isInTeam(String name) {
        return team.filter(own -> FoldedText.joinedWords(own).equals(FoldedText.joinedWords(name)))
                .isPresent();
    }
}
