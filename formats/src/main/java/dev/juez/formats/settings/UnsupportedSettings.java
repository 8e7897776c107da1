package dev.juez.formats.settings;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.util.List;

/** Refuses, by name, the settings that would change a grade and that juez cannot honour. */
public final class UnsupportedSettings {
    private UnsupportedSettings() {}

    /** Refuses any of these keys, unless it is left empty. */
    public static void refuseKeys(YamlValue map, String... keys) {
        for (var key : keys) {
            map.find(key)
                    .filter(value -> value.isMap()
                            ? !value.entries().isEmpty()
                            : !value.items().isEmpty())
                    .ifPresent(value -> {
                        throw value.error(Message.of("formats", "format.unsupported", key));
                    });
        }
    }

    /** Refuses any value of this key but the supported ones. */
    public static void refuseValuesOtherThan(YamlValue map, String key, String... supported) {
        for (var value : map.find(key).map(YamlValue::items).orElse(List.of())) {
            if (!List.of(supported).contains(value.text())) {
                var fault = Message.of("formats", "format.unsupported", key + ": " + value.text());
                throw value.error(SpellingSuggestions.withSuggestion(fault, value.text(), List.of(supported)));
            }
        }
    }
}
