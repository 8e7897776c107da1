package dev.juez.classroom.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A student or a team, as a download names them.
 *
 * @param aliases other names that the download gives the sender
 */
public record Sender(String name, @Nullable String id, IdKind idKind, List<String> aliases) {
    /** The platform that assigned the id. */
    public enum IdKind {
        /** A participant number, which differs in each assignment, or a team's number. */
        MOODLE,
        /** A user's id. A group's submission carries the id of one member. */
        CANVAS,
        OTHER
    }

    /** A sender with a name and no id. */
    public static Sender named(String name) {
        return new Sender(name, null, IdKind.OTHER, List.of());
    }
}
