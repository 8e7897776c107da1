package dev.juez.classroom.match;

import dev.juez.classroom.sheet.RosterPerson;
import dev.juez.classroom.sheet.RosterIndex;
import dev.juez.classroom.name.Folded;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds who is in the team that sent a bundle, from the roster's column of teams. */
final class TeamMembers {
    private final RosterIndex roster;
    private final List<Bundle> bundles;

    TeamMembers(RosterIndex roster, List<Bundle> bundles) {
        this.roster = roster;
        this.bundles = bundles;
    }

    /** Whether the sender is named as a team of the roster. Its id is then no person's. */
    boolean isTeam(Bundle bundle) {
        return !membersByFile(bundle.sender().name()).isEmpty();
    }

    /** The members; none if two teams have that name, in the roster or in the downloads. */
    List<RosterPerson> of(Bundle team) {
        var lineUps =
                membersByFile(team.sender().name()).values().stream().distinct().toList();
        return lineUps.size() == 1 && bundles.stream().noneMatch(other -> areNamesakes(team, other))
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
    private static boolean areNamesakes(Bundle one, Bundle other) {
        return Folded.squashed(one.sender().name())
                        .equals(Folded.squashed(other.sender().name()))
                && (one.isApartFrom(other)
                        || (one.isFromMoodle()
                                && other.isFromMoodle()
                                && !Objects.equals(
                                        one.sender().id(), other.sender().id())));
    }
}
