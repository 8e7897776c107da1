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

/** Treats files that look like separate programs as one program, when the problem's driver calls them all. */
public record MultiFilePrograms(Function<Problem, TestSet> testSets, LanguageTable languages) {
    /** Drops each program whose files are all part of a larger program by the same student for the same problem. */
    public List<MatchedFile> withoutParts(List<MatchedFile> matchedFiles) {
        var files = new LinkedHashMap<Integer, Set<Path>>();
        for (int i = 0; i < matchedFiles.size(); i++) {
            files.put(i, filesOf(matchedFiles.get(i)));
        }
        var largestFirst = files.entrySet().stream()
                .filter(each -> !each.getValue().isEmpty())
                .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
                .toList();
        var kept = new ArrayList<>(matchedFiles);
        for (int i = 0; i < largestFirst.size(); i++) {
            var part = largestFirst.get(i);
            var matchedFile = matchedFiles.get(part.getKey());
            if (largestFirst.subList(0, i).stream()
                    .anyMatch(whole -> whole.getValue().containsAll(part.getValue())
                            && matchedFiles.get(whole.getKey()).student().equals(matchedFile.student())
                            && matchedFiles.get(whole.getKey()).problem().equals(matchedFile.problem()))) {
                kept.remove(matchedFile);
            }
        }
        return kept;
    }

    /** The program's source files; empty if its problem has no driver that could join several. */
    private Set<Path> filesOf(MatchedFile matchedFile) {
        return matchedFile
                .problem()
                .filter(problem -> matchedFile.refusal().isEmpty()
                        && matchedFile.submission().home().isPresent())
                .map(problem -> testSets.apply(problem).setup())
                .filter(setup -> !setup.supplied().isEmpty()
                        || setup.exercise().unitTests().isPresent())
                .map(setup -> matchedFile.submission().sourceFiles(setup, languages))
                .orElse(Set.of());
    }
}
