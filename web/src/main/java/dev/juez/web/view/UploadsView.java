package dev.juez.web.view;

import dev.juez.files.path.PathNames;
import dev.juez.web.folder.Assignment;
import dev.juez.web.folder.UploadKind;
import dev.juez.web.folder.WorkFolder;
import java.util.List;

/**
 * What was uploaded for an assignment, and whether it is graded.
 *
 * @param changed whether something that the grading reads has changed since
 */
public record UploadsView(
        List<String> downloads, List<String> rosters, boolean graded, boolean changed, String rulesFile) {
    public static UploadsView of(Assignment assignment, WorkFolder folder) {
        return new UploadsView(
                assignment.uploads(UploadKind.DOWNLOADS).stream()
                        .map(PathNames::nameOf)
                        .toList(),
                assignment.uploads(UploadKind.ROSTERS).stream()
                        .map(PathNames::nameOf)
                        .toList(),
                assignment.grades().gradedAt().isPresent(),
                assignment.changedSinceGrading(),
                folder.nameOf(assignment.grades().rulesFile().path()));
    }
}
