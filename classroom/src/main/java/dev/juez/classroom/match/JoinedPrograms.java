package dev.juez.classroom.match;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.TestSet;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Files that look like separate programs are one if the problem's driver calls them all. */
public record JoinedPrograms(Function<Problem, TestSet> testSets, LanguageTable languages) {
    /** The same claims, without those whose files are all part of another's program for the same problem. */
    public List<Claim> withoutParts(List<Claim> claims) {
        var files = new LinkedHashMap<Integer, Set<Path>>();
        for (int i = 0; i < claims.size(); i++) {
            files.put(i, filesOf(claims.get(i)));
        }
        var largestFirst = files.entrySet().stream()
                .filter(each -> !each.getValue().isEmpty())
                .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
                .toList();
        var kept = new ArrayList<>(claims);
        for (int i = 0; i < largestFirst.size(); i++) {
            var part = largestFirst.get(i);
            var claim = claims.get(part.getKey());
            if (largestFirst.subList(0, i).stream()
                    .anyMatch(whole -> whole.getValue().containsAll(part.getValue())
                            && claims.get(whole.getKey()).student().equals(claim.student())
                            && claims.get(whole.getKey()).problem().equals(claim.problem()))) {
                kept.remove(claim);
            }
        }
        return kept;
    }

    /** None where no driver can have joined any. */
    private Set<Path> filesOf(Claim claim) {
        return claim.problem()
                .filter(problem ->
                        claim.refusal().isEmpty() && claim.submission().home().isPresent())
                .map(problem -> testSets.apply(problem).setup())
                .filter(setup -> !setup.supplied().isEmpty())
                .map(setup -> claim.submission().sourceFiles(setup, languages))
                .orElse(Set.of());
    }
}
