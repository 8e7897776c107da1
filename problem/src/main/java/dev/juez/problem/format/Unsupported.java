package dev.juez.problem.format;

import dev.juez.files.Message;
import dev.juez.files.Spelling;
import dev.juez.files.Yaml;
import java.util.List;

/** Refuses, by name, the settings that would change a grade and that juez cannot honour. */
public final class Unsupported {
    private Unsupported() {}

    /** Refuses any of these keys, unless it is left empty. */
    public static void keys(Yaml map, String... keys) {
        for (var key : keys) {
            map.find(key)
                    .filter(value -> value.isMap()
                            ? !value.entries().isEmpty()
                            : !value.items().isEmpty())
                    .ifPresent(value -> {
                        throw value.error(Message.of("problem", "format.unsupported", key));
                    });
        }
    }

    /** Refuses any value of this key but the supported ones. */
    public static void unless(Yaml map, String key, String... supported) {
        for (var value : map.find(key).map(Yaml::items).orElse(List.of())) {
            if (!List.of(supported).contains(value.text())) {
                var fault = Message.of("problem", "format.unsupported", key + ": " + value.text());
                throw value.error(Spelling.withSuggestion(fault, value.text(), List.of(supported)));
            }
        }
    }
}
