package dev.juez.classroom.roster;

import dev.juez.classroom.identity.PersonIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Merges the rows that are about the same student in several roster files, which may list different groups or the same
 * class twice.
 */
public final class RosterMerger {
    private RosterMerger() {}

    /** Each student's rows, in the order in which the files first list the students. */
    public static List<List<RosterRow>> rowsByPerson(List<Path> files) {
        var people = new ArrayList<List<RosterRow>>();
        // For each file already read, the indexes of its students in `people`.
        var earlierFiles = new ArrayList<List<Integer>>();
        for (var rows : files.stream()
                .flatMap(file -> RosterRow.readLists(file).stream())
                .toList()) {
            var known = new HashMap<Integer, Integer>();
            for (var earlier : earlierFiles) {
                sharedPeople(rows, earlier, people).forEach(known::putIfAbsent);
            }
            var positions = new ArrayList<Integer>();
            for (int at = 0; at < rows.size(); at++) {
                int position = known.getOrDefault(at, people.size());
                if (position == people.size()) {
                    people.add(new ArrayList<>());
                }
                people.get(position).add(rows.get(at));
                positions.add(position);
            }
            earlierFiles.add(positions);
        }
        return people;
    }

    /** A name alone makes two rows one person only if the files share most of their people. */
    private static Map<Integer, Integer> sharedPeople(
            List<RosterRow> rows, List<Integer> earlier, List<List<RosterRow>> people) {
        var matches = new PersonIndex<>(
                        earlier,
                        position -> people.get(position).get(0).person().identity())
                .matchOneToOne(
                        IntStream.range(0, rows.size()).boxed().toList(),
                        at -> rows.get(at).person().identity());
        boolean sameClass = 2 * matches.size() > Math.min(rows.size(), earlier.size());
        return matches.entrySet().stream()
                .filter(match -> sameClass || match.getValue().byCode())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, match -> match.getValue().person()));
    }
}
