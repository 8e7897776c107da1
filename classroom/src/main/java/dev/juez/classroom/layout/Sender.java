package dev.juez.classroom.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone as a download names her.
 *
 * @param aliases what else the download calls her
 */
public record Sender(String name, @Nullable String id, IdKind idKind, List<String> aliases) {
    /** Which system gave the id. */
    public enum IdKind {
        /** A participant's number, which is another in each assignment, or a team's. */
        MOODLE,
        /** A user's number. A group's work has that of one member. */
        CANVAS,
        OTHER
    }

    /** One who is known by name alone. */
    public static Sender named(String name) {
        return new Sender(name, null, IdKind.OTHER, List.of());
    }
}
