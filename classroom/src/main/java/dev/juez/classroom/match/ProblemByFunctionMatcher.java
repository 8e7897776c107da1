package dev.juez.classroom.match;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.TestSet;
import dev.juez.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the function exercises that a file answers by the functions that it defines. One file often answers several. */
public record ProblemByFunctionMatcher(
        List<Problem> problems, Function<Problem, TestSet> testSets, LanguageTable languages) {
    /** Returns the same files, each once for every problem that it is now known to answer. */
    public List<MatchedFile> assignProblems(List<MatchedFile> matchedFiles) {
        var byStudent = matchedFiles.stream().collect(Collectors.groupingBy(MatchedFile::student));
        return matchedFiles.stream()
                .flatMap(file -> withProblems(file, byStudent.getOrDefault(file.student(), List.of())))
                .toList();
    }

    private Stream<MatchedFile> withProblems(MatchedFile file, List<MatchedFile> ownFiles) {
        if (problems.size() == 1 || file.refusal().isPresent() || "map".equals(file.matchedBy())) {
            return Stream.of(file);
        }
        // A function that was copied into a later exercise is no new attempt at the earlier one.
        var answered = problems.stream()
                .filter(problem -> defines(file, problem))
                .filter(problem -> ownFiles.stream()
                        .noneMatch(other -> other.problem().equals(Optional.of(problem)) && defines(other, problem)))
                .map(problem -> file.withProblem(problem, "function"))
                .toList();
        return file.problem().isEmpty() && !answered.isEmpty()
                ? answered.stream()
                : Stream.concat(Stream.of(file), answered.stream());
    }

    private boolean defines(MatchedFile file, Problem problem) {
        return testSets.apply(problem)
                .setup()
                .exercise()
                .function()
                .filter(function -> file.submission().defines(function, languages))
                .isPresent();
    }
}
