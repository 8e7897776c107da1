package dev.juez.classroom.page;

import dev.juez.checker.Similarity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Programs that are linked by similar pairs, so that five copies of one program are one row.
 *
 * @param programs indexes of the report's entries
 * @param pairs indexes of the pairs to list, the most alike first
 */
public record SimilarGroup(List<Integer> programs, List<Integer> pairs) {
    /** The groups, in the order of their most alike pairs. A whole match that follows from others is not listed. */
    public static List<SimilarGroup> of(List<Similarity.Pair> pairs) {
        var programsWith = new HashMap<Integer, Set<Integer>>();
        var listed = new ArrayList<Integer>();
        for (int i = 0; i < pairs.size(); i++) {
            var pair = pairs.get(i);
            var first = programsWith.computeIfAbsent(pair.first(), program -> new TreeSet<>(Set.of(program)));
            var second = programsWith.getOrDefault(pair.second(), Set.of(pair.second()));
            boolean joins = !first.contains(pair.second());
            if (joins) {
                first.addAll(second);
                second.forEach(program -> programsWith.put(program, first));
            }
            if (joins || pair.share() < 1) {
                listed.add(i);
            }
        }
        var pairsOf = new LinkedHashMap<Set<Integer>, List<Integer>>();
        for (int index : listed) {
            pairsOf.computeIfAbsent(
                            programsWith.getOrDefault(pairs.get(index).first(), Set.of()), unseen -> new ArrayList<>())
                    .add(index);
        }
        return pairsOf.entrySet().stream()
                .map(group -> new SimilarGroup(List.copyOf(group.getKey()), List.copyOf(group.getValue())))
                .toList();
    }

    /** How alike its pairs are, as one percentage or a range. */
    public String shares(List<Similarity.Pair> all) {
        int most = percent(all.get(pairs.get(0)));
        int least = percent(all.get(pairs.get(pairs.size() - 1)));
        return (least == most ? "" : least + "–") + most + "%";
    }

    /** Rounded down, so that only a whole match shows as 100. */
    public static int percent(Similarity.Pair pair) {
        return (int) Math.floor(pair.share() * 100 + 1e-9);
    }
}
