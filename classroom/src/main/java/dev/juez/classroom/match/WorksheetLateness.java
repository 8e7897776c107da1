package dev.juez.classroom.match;

import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.sheet.RosterRow;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import java.util.ArrayList;
import java.util.List;

/** Finds the files that a worksheet's "late" is about. A worksheet speaks of one assignment, and there may be several. */
final class WorksheetLateness {
    private WorksheetLateness() {}

    /**
     * Those of a person's files that came late.
     *
     * @param rows what the roster's files say of her
     * @param progress is told if she was late, but it is not known in which assignment
     */
    static List<Handin> lateFiles(List<RosterRow> rows, List<Bundle> hers, Mentions problems, Progress progress) {
        var late = new ArrayList<Handin>();
        for (var row : rows) {
            if (row.person().late() && !hers.isEmpty()) {
                var files = filesOfAssignment(row, hers, problems);
                if (files.isEmpty()) {
                    progress.warn(Message.of(
                            "classroom",
                            "roster.late-unknown",
                            row.file(),
                            row.person().name()));
                }
                late.addAll(files);
            }
        }
        return late;
    }

    /** The assignment is told by her participant number, or by being her only one, or by the worksheet's name. */
    private static List<Handin> filesOfAssignment(RosterRow row, List<Bundle> hers, Mentions problems) {
        var numbered = hers.stream()
                .filter(bundle -> RosterMatcher.hasIdOf(row, bundle.sender()))
                .toList();
        // Another participant number is another assignment's. A team's folder has no such number.
        var possible = hers.stream()
                .filter(bundle -> numbered.contains(bundle)
                        || !bundle.isFromMoodle()
                        || row.isInTeam(bundle.sender().name())
                        || !row.isMoodleParticipant())
                .toList();
        var files =
                possible.stream().flatMap(bundle -> bundle.handins().stream()).toList();
        if (!numbered.isEmpty()) {
            int download = numbered.get(0).batch().download();
            return files.stream()
                    .filter(file -> file.batch().download() == download
                            || (file.batch().download() == 0 && problems.all().size() == 1))
                    .toList();
        }
        if (possible.stream().map(Bundle::batch).distinct().count() == 1
                || problems.all().size() == 1) {
            return files;
        }
        var named = problems.mentionedIn(PathNames.stem(row.file()));
        return files.stream()
                .filter(file -> named.size() == 1
                        && file.names().stream()
                                .anyMatch(name -> problems.mentionedIn(name).equals(named)))
                .toList();
    }
}
