package dev.juez.classroom.layout;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a layout reads from a file's path: who sent the file, in which attempt, and under what name.
 *
 * @param batch the folders above the sender's files, which may name the assignment
 * @param ownPath the file's path among the sender's files, as the sender named it
 * @param label any other part of the path that may name the problem
 * @param attempt text that sorts a sender's attempts in natural order; empty if the layout has no attempts
 * @param late null if the layout does not say
 * @param group the sender's group in the class; empty if the layout does not say
 */
public record FileAttribution(
        Sender sender,
        String batch,
        String ownPath,
        Form form,
        String label,
        String attempt,
        @Nullable Boolean late,
        String group) {
    /** How the file was handed in. */
    public enum Form {
        /** One of a student's files, which may need the others. */
        FILE,
        /** A file that the platform may have renamed, by adding {@code -1} or the like before its extension. */
        NUMBERED,
        /** A file that shares a folder with classmates' files, and is named after its student. */
        LOOSE,
        /** One of a problem's own example submissions. */
        EXAMPLE,
        /** A web page with the text that the student typed into a form. */
        TYPED,
        /** A working copy that the student did not hand in. */
        DRAFT,
        /** The platform's receipt for an attempt. */
        RECEIPT
    }

    static FileAttribution of(Sender sender, String batch, String inner) {
        return new FileAttribution(sender, batch, inner, Form.FILE, "", "", null, "");
    }

    /**
     * The sender's group: the layout's, or else the one named by the folders of {@code path} above the sender's files.
     */
    public Optional<String> groupIn(String path) {
        var above = path.endsWith(ownPath) ? path.substring(0, path.length() - ownPath.length()) : path;
        return group.isEmpty() ? ClassGroupNames.lastIn(above) : Optional.of(group);
    }

    FileAttribution withForm(Form other) {
        return new FileAttribution(sender, batch, ownPath, other, label, attempt, late, group);
    }

    FileAttribution withGroup(String other) {
        return new FileAttribution(sender, batch, ownPath, form, label, attempt, late, other);
    }

    FileAttribution withLabel(String other) {
        return new FileAttribution(sender, batch, ownPath, form, other, attempt, late, group);
    }
}
