package dev.juez.web.view;

import dev.juez.files.BadInputException;
import dev.juez.problem.Contest;
import dev.juez.web.folder.Assignment;
import java.util.List;

/**
 * An assignment's files and problems.
 *
 * @param problems empty if a fault prevents finding them
 */
public record ExerciseView(List<String> files, List<ProblemFolderView> problems) {
    /** A problem, with the path of its folder. */
    public record ProblemFolderView(String id, String folder) {}

    public static ExerciseView of(Assignment assignment, PageTextFormatter text) {
        var files = assignment.sourceFiles().stream().map(text.folder()::nameOf).toList();
        try (var contest = assignment.loadProblems()) {
            return new ExerciseView(
                    files,
                    contest.problems().stream()
                            .map(Contest.Entry::problem)
                            .map(problem -> new ProblemFolderView(
                                    problem.id(), text.folder().nameOf(problem.path())))
                            .toList());
        } catch (BadInputException e) {
            return new ExerciseView(files, List.of());
        }
    }
}
