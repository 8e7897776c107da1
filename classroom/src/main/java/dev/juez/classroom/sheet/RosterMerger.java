package dev.juez.classroom.sheet;

import dev.juez.classroom.name.Directory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the rows of several files that are one person's. They may list different groups, or one class twice. */
public final class RosterMerger {
    private RosterMerger() {}

    /** Each person's rows, in the order in which the files first name her. */
    public static List<List<RosterRow>> rowsByPerson(List<Path> files) {
        var people = new ArrayList<List<RosterRow>>();
        // For each file that has been read, where its people are in that list.
        var earlierFiles = new ArrayList<List<Integer>>();
        for (var file : files) {
            var rows = RosterRow.readAll(file);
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
        var matches = new Directory<>(
                        earlier, position -> people.get(position).get(0).person().identity())
                .pair(
                        IntStream.range(0, rows.size()).boxed().toList(),
                        at -> rows.get(at).person().identity());
        boolean sameClass = 2 * matches.size() > Math.min(rows.size(), earlier.size());
        return matches.entrySet().stream()
                .filter(match -> sameClass || match.getValue().byCode())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, match -> match.getValue().person()));
    }
}
