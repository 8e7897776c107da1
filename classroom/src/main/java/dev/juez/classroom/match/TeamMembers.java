package dev.juez.classroom.match;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.classroom.roster.RosterPerson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the members of a team that sent files, from the roster's team column. */
final class TeamMembers {
    private final RosterIndex roster;
    private final List<SenderFiles> allSenderFiles;

    TeamMembers(RosterIndex roster, List<SenderFiles> allSenderFiles) {
        this.roster = roster;
        this.allSenderFiles = allSenderFiles;
    }

    /** Whether the sender is a team of the roster, in which case its id is not a student's. */
    boolean isTeam(SenderFiles senderFiles) {
        return !membersByFile(senderFiles.sender().name()).isEmpty();
    }

    /** The team's members; empty if two different teams have that name, in the roster or in the downloads. */
    List<RosterPerson> of(SenderFiles team) {
        var lineUps =
                membersByFile(team.sender().name()).values().stream().distinct().toList();
        return lineUps.size() == 1 && allSenderFiles.stream().noneMatch(other -> areNamesakes(team, other))
                ? lineUps.get(0)
                : List.of();
    }

    private Map<Path, List<RosterPerson>> membersByFile(String team) {
        var members = new HashMap<Path, List<RosterPerson>>();
        for (var person : roster.people()) {
            roster.rowsOf(person).stream()
                    .filter(row -> row.isInTeam(team))
                    .forEach(row -> members.computeIfAbsent(row.file(), unseen -> new ArrayList<>())
                            .add(person));
        }
        return members;
    }

    /** Moodle gives a team the same id in every assignment. */
    private static boolean areNamesakes(SenderFiles one, SenderFiles other) {
        return FoldedText.joinedWords(one.sender().name())
                        .equals(FoldedText.joinedWords(other.sender().name()))
                && (one.isKnownToDifferFrom(other)
                        || (one.isFromMoodle()
                                && other.isFromMoodle()
                                && !Objects.equals(
                                        one.sender().id(), other.sender().id())));
    }
}
