package dev.juez.classroom.match;

import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.name.Folded;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A sender's files in one batch and group.
 *
 * @param mapped whether the teacher's map says whose they are
 */
record Bundle(Sender sender, Handin.Batch batch, boolean mapped, List<Handin> handins) {
    /** {@code course-assignment-group-31.zip}, where the number is the assignment's. */
    private static final Pattern MOODLE_ZIP = Pattern.compile("([^/]+)-[^/]+-(\\d+)(?:\\.zip)?/");

    /** Whether the two are known to be different people's, whatever their names. */
    boolean isApartFrom(Bundle other) {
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

    boolean isInAnotherGroupThan(Bundle other) {
        var mine = group().map(Folded::squashed);
        var theirs = other.group().map(Folded::squashed);
        return mine.isPresent() && theirs.isPresent() && !mine.equals(theirs);
    }

    /** What tells her from a namesake. */
    Optional<String> mark() {
        return Optional.ofNullable(sender.id())
                .or(this::group)
                .or(() -> Optional.of(batch.title()).filter(title -> !title.isEmpty()));
    }

    boolean isLoose() {
        return handins.get(0).delivery().form() == Delivery.Form.LOOSE;
    }

    boolean isFromMoodle() {
        return sender.idKind() == Sender.IdKind.MOODLE;
    }

    Optional<String> group() {
        return handins.get(0).group();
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
