package dev.juez.classroom.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone as a download names her.
 *
 * @param idIsLocal whether her id is another in each assignment
 * @param aliases what else the download calls her
 */
public record Sender(String name, @Nullable String id, boolean idIsLocal, List<String> aliases) {
    /** One who is known by name alone. */
    public static Sender named(String name) {
        return new Sender(name, null, false, List.of());
    }
}
