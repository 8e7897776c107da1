package dev.juez.classroom.match;

import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.Sender;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The files of one sender in one assignment's download and one group.
 *
 * @param mapped whether the teacher's map chose the sender
 */
record SenderFiles(Sender sender, StudentFile.Batch batch, boolean mapped, List<StudentFile> studentFiles) {
    /** {@code course-assignment-group-31.zip}, where the number is the assignment's. */
    private static final Pattern MOODLE_ZIP = Pattern.compile("([^/]+)-[^/]+-(\\d+)(?:\\.zip)?/");

    /** Whether the ids or the groups show that the two senders are different people, even if their names are equal. */
    boolean isKnownToDifferFrom(SenderFiles other) {
        if (sender.id() != null && other.sender.id() != null) {
            if (sender.id().equals(other.sender.id())) {
                return false;
            }
            if (batch.equals(other.batch)
                    || (assignment().isPresent() && assignment().equals(other.assignment()))) {
                return true;
            }
        }
        return isInAnotherGroupThan(other);
    }

    boolean isInAnotherGroupThan(SenderFiles other) {
        var mine = group().map(FoldedText::joinedWords);
        var theirs = other.group().map(FoldedText::joinedWords);
        return mine.isPresent() && theirs.isPresent() && !mine.equals(theirs);
    }

    /** The id, group or download that distinguishes this sender from another with the same name. */
    Optional<String> distinguishingLabel() {
        return Optional.ofNullable(sender.id())
                .or(this::group)
                .or(() -> Optional.of(batch.title()).filter(title -> !title.isEmpty()));
    }

    boolean isLoose() {
        return studentFiles.get(0).attribution().form() == FileAttribution.Form.LOOSE;
    }

    boolean isFromMoodle() {
        return sender.idKind() == Sender.IdKind.MOODLE;
    }

    Optional<String> group() {
        return studentFiles.get(0).group();
    }

    /** The course that the name of Moodle's zip starts with. */
    Optional<String> course() {
        return moodleZip().map(match -> match.group(1));
    }

    private Optional<String> assignment() {
        return moodleZip().map(match -> match.group(2));
    }

    private Optional<MatchResult> moodleZip() {
        return MOODLE_ZIP
                .matcher(batch.title() + "/" + batch.folder())
                .results()
                .reduce((outer, inner) -> inner)
                .filter(match -> isFromMoodle());
    }
}
