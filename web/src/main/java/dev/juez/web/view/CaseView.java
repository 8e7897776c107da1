package dev.juez.web.view;

import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import dev.juez.web.folder.WorkFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The start of one case.
 *
 * @param answerFile null for a case whose files are not in the work folder, such as a unit test
 */
public record CaseView(
        String name,
        Report.Preview input,
        Report.Preview answer,
        @Nullable String answerFile) {
    private static final int BYTES_SHOWN = 200;

    public static List<CaseView> allOf(Problem problem, WorkFolder folder) {
        return problem.testSet(Progress.NONE).cases().stream()
                .map(each -> new CaseView(
                        each.name(),
                        startOf(each.input()),
                        startOf(each.answer()),
                        each.answer().startsWith(folder.root()) ? folder.nameOf(each.answer()) : null))
                .toList();
    }

    private static Report.Preview startOf(Path file) {
        try (var in = TestSet.Case.open(file)) {
            return Report.Preview.of(in, BYTES_SHOWN);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }
}
