package dev.juez.classroom.match;

import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Groups;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.name.Folded;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A sender's files in one batch and group. */
record Bundle(Sender sender, Handin.Batch batch, List<Handin> handins) {
    /** {@code course-assignment-group-31.zip}, where the number is the assignment's. */
    private static final Pattern MOODLE_ZIP = Pattern.compile("[^/]-[^/]+-(\\d+)(?:\\.zip)?/");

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
        var mine = group().map(Folded::squashed);
        var theirs = other.group().map(Folded::squashed);
        return mine.isPresent() && theirs.isPresent() && !mine.equals(theirs);
    }

    /** What tells her from a namesake. */
    Optional<String> mark() {
        return Optional.ofNullable(sender.id()).or(this::group);
    }

    boolean isLoose() {
        return handins.get(0).delivery().form() == Delivery.Form.LOOSE;
    }

    private Optional<String> group() {
        return groupOf(handins.get(0));
    }

    /** The group that its download or the folders above her own files name. */
    static Optional<String> groupOf(Handin handin) {
        var path = handin.name();
        var hers = handin.delivery().inner();
        var above = path.endsWith(hers) ? path.substring(0, path.length() - hers.length()) : path;
        return Groups.in(handin.batch().title() + "/" + above);
    }

    private Optional<String> assignment() {
        return MOODLE_ZIP
                .matcher(batch.title() + "/" + batch.folder())
                .results()
                .map(match -> match.group(1))
                .reduce((outer, inner) -> inner)
                .filter(number -> sender.idIsLocal());
    }
}
