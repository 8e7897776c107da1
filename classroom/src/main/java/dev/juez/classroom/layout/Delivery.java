package dev.juez.classroom.layout;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a layout makes of a file's path.
 *
 * @param batch the folders above all that is the sender's, which may name the assignment
 * @param inner its path among her files, as she named it
 * @param label what else in the path may name its problem
 * @param attempt a later one of hers has a greater text, in natural order; empty if the layout has no attempts
 * @param late null if the layout does not say
 * @param group the section of the class that she is in; empty if the layout does not say
 */
public record Delivery(
        Sender sender,
        String batch,
        String inner,
        Form form,
        String label,
        String attempt,
        @Nullable Boolean late,
        String group) {
    /** How the file is to be taken. */
    public enum Form {
        /** One of her files, which may need others. */
        FILE,
        /** One that the system may have renamed, with {@code -1} or the like before its extension. */
        NUMBERED,
        /** One among her classmates', with its own name for hers. */
        LOOSE,
        /** One of a problem's own examples, which is nobody's attempt. */
        ALONE,
        /** A web page with what she typed into a form. */
        TYPED,
        /** One that she was working on, and did not hand in. */
        DRAFT,
        /** The system's record of the delivery. */
        RECEIPT
    }

    static Delivery of(Sender sender, String batch, String inner) {
        return new Delivery(sender, batch, inner, Form.FILE, "", "", null, "");
    }

    /** Her group, as the layout says or else as the folders above her own files in this path name it. */
    public Optional<String> groupIn(String path) {
        var above = path.endsWith(inner) ? path.substring(0, path.length() - inner.length()) : path;
        return group.isEmpty() ? Groups.in(above) : Optional.of(group);
    }

    Delivery as(Form other) {
        return new Delivery(sender, batch, inner, other, label, attempt, late, group);
    }

    Delivery inGroup(String other) {
        return new Delivery(sender, batch, inner, form, label, attempt, late, other);
    }

    Delivery labelled(String other) {
        return new Delivery(sender, batch, inner, form, other, attempt, late, group);
    }
}
