package dev.juez.source.language;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A language as its YAML files define it. {@link LanguageBuilder} checks its values.
 *
 * @param layers YAML maps, of which the first that has a key gives its value
 */
record LanguageDefinition(List<YamlValue> layers) {
    private static final String[] USER_KEYS = """
            like extensions headers compiler runtime install locate version reads compiler_reads support standard flags compile
            sanitize shortcuts no_shortcuts precompiled_header precompile run console environment time_factor start_up_ms
            start_up_cpu_ms runtime_mib sample ignored entry uses declares library talks
            looks_like crash thread_crash out_of_memory no_exit_code stated_encoding shared_extensions system_flags retries
            defines unresolved missing screen tool_files deep_recursion mute_module""".split("\\s+");

    private static final String[] BUILT_IN_KEYS = Stream.concat(
                    Stream.of(USER_KEYS),
                    Stream.of("position", "dialect", "adapter", "project_clutter", "other_judges"))
            .toArray(String[]::new);

    static final LanguageDefinition EMPTY = new LanguageDefinition(List.of());

    static YamlValue checkUserKeys(YamlValue layer) {
        return layer.requireOnlyKeys(USER_KEYS);
    }

    static YamlValue checkBuiltInKeys(YamlValue layer) {
        return layer.requireOnlyKeys(BUILT_IN_KEYS);
    }

    /** This definition, with the keys of the given map overriding its own. */
    LanguageDefinition changedBy(YamlValue layer) {
        return new LanguageDefinition(
                Stream.concat(Stream.of(layer), layers.stream()).toList());
    }

    boolean usesPlaceholder(String placeholder) {
        return Stream.concat(words("compile").stream(), words("run").stream())
                .anyMatch(word -> word.contains(placeholder));
    }

    Optional<YamlValue> find(String key) {
        return layers.stream().flatMap(layer -> layer.find(key).stream()).findFirst();
    }

    void require(String key) {
        if (items(key).isEmpty()) {
            throw find(key).orElse(layers.get(0)).error(Message.of("files", "yaml.missing-key", key));
        }
    }

    List<YamlValue> items(String key) {
        return find(key).map(YamlValue::items).orElse(List.of());
    }

    List<String> words(String key) {
        return items(key).stream().map(YamlValue::text).toList();
    }

    String text(String key) {
        return find(key).map(YamlValue::text).orElse("");
    }

    List<String> extensions(String key) {
        var extensions = new ArrayList<String>();
        for (var item : items(key)) {
            var extension = item.text().replaceFirst("^\\.", "").toLowerCase(Locale.ROOT);
            if (!extension.matches("[\\w+-]+")) {
                throw item.error(Message.of("source", "languages.extension", item.text()));
            }
            extensions.add(extension);
        }
        return List.copyOf(extensions);
    }

    /** The value of a key that may have one value for all systems, or one under the name of each. */
    Optional<YamlValue> forSystem(String key, OperatingSystem system) {
        var systemName = system.name().toLowerCase(Locale.ROOT);
        return find(key)
                .flatMap(how -> how.isMap()
                        ? how.requireOnlyKeys("linux", "mac", "windows").find(systemName)
                        : Optional.of(how));
    }
}
