package dev.juez.classroom.match;

import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.roster.ReportedLateness;
import dev.juez.classroom.roster.RosterRow;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the files that a "late" status in a worksheet applies to. A worksheet covers one assignment, and several may be
 * graded together.
 */
final class WorksheetLateness {
    private WorksheetLateness() {}

    /**
     * The files of one student that were late.
     *
     * @param rows the student's rows in the roster files
     * @param progress is warned if the student was late in an assignment that cannot be identified
     */
    static Map<StudentFile, ReportedLateness> lateFiles(
            List<RosterRow> rows, List<SenderFiles> ownFiles, ProblemMentions problems, Progress progress) {
        var late = new HashMap<StudentFile, ReportedLateness>();
        for (var row : rows) {
            if (row.person().late().isPresent() && !ownFiles.isEmpty()) {
                var files = filesOfAssignment(row, ownFiles, problems);
                if (files.isEmpty()) {
                    progress.warn(Message.of(
                            "classroom",
                            "roster.late-unknown",
                            row.file(),
                            row.person().name()));
                }
                files.forEach(file -> late.put(file, row.person().late().orElseThrow()));
            }
        }
        return late;
    }

    /**
     * Identifies the row's assignment by the participant number, or as the student's only one, or by the worksheet's
     * name.
     */
    private static List<StudentFile> filesOfAssignment(
            RosterRow row, List<SenderFiles> ownFiles, ProblemMentions problems) {
        var numbered = ownFiles.stream()
                .filter(senderFiles -> RosterMatcher.hasIdOf(row, senderFiles.sender()))
                .toList();
        // A different participant number means a different assignment. A team's folder has no participant number.
        var possible = ownFiles.stream()
                .filter(senderFiles -> numbered.contains(senderFiles)
                        || !senderFiles.isFromMoodle()
                        || row.isInTeam(senderFiles.sender().name())
                        || !row.isMoodleParticipant())
                .toList();
        var files = possible.stream()
                .flatMap(senderFiles -> senderFiles.studentFiles().stream())
                .toList();
        if (!numbered.isEmpty()) {
            int download = numbered.get(0).batch().download();
            return files.stream()
                    .filter(file -> file.batch().download() == download
                            || (file.batch().download() == 0 && problems.all().size() == 1))
                    .toList();
        }
        if (possible.stream().map(SenderFiles::batch).distinct().count() == 1
                || problems.all().size() == 1) {
            return files;
        }
        var named = problems.mentionedIn(PathNames.stem(row.file()));
        return files.stream()
                .filter(file -> named.size() == 1
                        && file.problemHints().stream()
                                .anyMatch(name -> problems.mentionedIn(name).equals(named)))
                .toList();
    }
}
