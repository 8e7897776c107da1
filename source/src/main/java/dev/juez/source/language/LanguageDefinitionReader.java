package dev.juez.source.language;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A language as it is written, which is checked as it is read.
 *
 * @param layers each gives the columns that those before it leave out
 */
record LanguageDefinitionReader(List<YamlValue> layers) {
    private static final String[] COLUMNS = """
            like extensions headers compiler runtime install locate version reads compiler_reads support standard flags compile
            sanitize shortcuts no_shortcuts precompiled_header precompile run environment time_factor start_up_ms
            start_up_cpu_ms runtime_mib sample ignored entry uses declares library talks
            looks_like crash thread_crash out_of_memory no_exit_code stated_encoding shared_extensions system_flags retries
            defines unresolved missing screen deep_recursion mute_module""".split("\\s+");

    static final LanguageDefinitionReader EMPTY = new LanguageDefinitionReader(List.of());

    /** A row as it was typed, after refusing a column that is not known. */
    static YamlValue checked(YamlValue layer) {
        return layer.withOnly(COLUMNS);
    }

    /** This row with some columns written anew. */
    LanguageDefinitionReader changedBy(YamlValue layer) {
        return new LanguageDefinitionReader(
                Stream.concat(Stream.of(checked(layer)), layers.stream()).toList());
    }

    Language language(String id, OperatingSystem platform) {
        if (!id.equals(Language.EXECUTABLE)) {
            require("extensions");
        }
        require("run");
        var tools = new Language.Tools(
                words("compiler"),
                words("runtime"),
                words("locate"),
                find("version").isPresent() ? words("version") : List.of("--version"),
                support(),
                reads("reads"),
                reads("compiler_reads"),
                install(platform));
        var shortcuts = new Language.Shortcuts(
                items("shortcuts").stream()
                        .map(set -> filled(set.items(), false))
                        .toList(),
                pattern("no_shortcuts"),
                text("precompiled_header"),
                filled(items("precompile"), false));
        var patterns = new SourcePatterns(
                pattern("looks_like"),
                pattern("ignored"),
                pattern("entry"),
                pattern("uses"),
                pattern("declares"),
                pattern("defines"),
                words("library"),
                pattern("talks"),
                pattern("no_exit_code"),
                pattern("stated_encoding"));
        var compiles = compiles(platform);
        requireUsed("standard");
        requireUsed("flags");
        return new Language(
                id,
                extensions("extensions"),
                words("shared_extensions"),
                extensions("headers"),
                tools,
                compiles.get(0),
                compiles.subList(1, compiles.size()),
                retries(),
                shortcuts,
                words("mute_module"),
                filled(items("sanitize"), false),
                command("run"),
                environment(),
                timeFactor(),
                Duration.ofMillis(amount("start_up_ms", 50)),
                Duration.ofMillis(amount("start_up_cpu_ms", 0)),
                amount("runtime_mib", 0),
                patterns,
                pattern("crash"),
                pattern("thread_crash"),
                pattern("out_of_memory"),
                new Language.Diagnostics(
                        pattern("unresolved"), pattern("missing"), pattern("screen"), pattern("deep_recursion")),
                text("sample"));
    }

    private Optional<YamlValue> find(String key) {
        return layers.stream().flatMap(layer -> layer.find(key).stream()).findFirst();
    }

    private void require(String key) {
        if (items(key).isEmpty()) {
            throw find(key).orElse(layers.get(0)).error(Message.of("files", "yaml.missing-key", key));
        }
    }

    private void requireUsed(String key) {
        var given = layers.get(0).find(key);
        if (given.isPresent() && words("compile").stream().noneMatch(word -> word.contains("{" + key + "}"))) {
            throw given.get().error(Message.of("checker", "languages.unused", key, "{" + key + "}"));
        }
    }

    private List<YamlValue> items(String key) {
        return find(key).map(YamlValue::items).orElse(List.of());
    }

    private List<String> words(String key) {
        return items(key).stream().map(YamlValue::text).toList();
    }

    private String text(String key) {
        return find(key).map(YamlValue::text).orElse("");
    }

    private long amount(String key, long otherwise) {
        return find(key).map(value -> value.integer(0, 60_000)).orElse(otherwise);
    }

    private double timeFactor() {
        var given = find("time_factor");
        double factor = given.map(value -> value.number().doubleValue()).orElse(1.0);
        if (factor < 0.1 || factor > 100) {
            throw given.orElseThrow().error(Message.of("checker", "languages.time-factor"));
        }
        return factor;
    }

    private List<String> extensions(String key) {
        var extensions = new ArrayList<String>();
        for (var item : items(key)) {
            var extension = item.text().replaceFirst("^\\.", "").toLowerCase(Locale.ROOT);
            if (!extension.matches("[\\w+-]+")) {
                throw item.error(Message.of("checker", "languages.extension", item.text()));
            }
            extensions.add(extension);
        }
        return List.copyOf(extensions);
    }

    private List<String> support() {
        var carried = List.of("python_check.py", "python_start.py", "python_cache.py", "bits/stdc++.h");
        for (var item : items("support")) {
            if (!carried.contains(item.text())) {
                var fault = Message.of("checker", "languages.support", item.text());
                throw item.error(SpellingSuggestions.withSuggestion(fault, item.text(), carried));
            }
        }
        return words("support");
    }

    private String install(OperatingSystem platform) {
        return forSystem("install", platform).map(YamlValue::text).orElse("");
    }

    /** A column that has one value for all systems, or one under the name of each. */
    private Optional<YamlValue> forSystem(String key, OperatingSystem platform) {
        var system = platform.name().toLowerCase(Locale.ROOT);
        return find(key)
                .flatMap(how ->
                        how.isMap() ? how.withOnly("linux", "mac", "windows").find(system) : Optional.of(how));
    }

    private Map<String, String> environment() {
        var variables = new TreeMap<String, String>();
        for (var layer : layers) {
            layer.find("environment")
                    .map(YamlValue::entries)
                    .orElse(Map.of())
                    .forEach((name, value) -> variables.putIfAbsent(name, value.text()));
        }
        return Collections.unmodifiableMap(variables);
    }

    private List<String> reads(String key) {
        for (var item : items(key)) {
            CommandPlaceholders.check(item, item.text(), toolSlots("-home"));
            if (!item.text().matches("(/|\\{\\w+-home}).*")) {
                throw item.error(Message.of("checker", "languages.relative", item.text()));
            }
        }
        return words(key);
    }

    private List<String> toolSlots(String suffix) {
        return Stream.of("compiler", "runtime")
                .filter(tool -> !items(tool).isEmpty())
                .map(tool -> tool + suffix)
                .toList();
    }

    /** The compiler's command under each standard. */
    private List<List<String>> compiles(OperatingSystem platform) {
        var command = new ArrayList<>(command("compile"));
        if (!command.isEmpty()) {
            forSystem("system_flags", platform).ifPresent(flags -> command.addAll(filled(flags.items(), false)));
        }
        if (command.stream().noneMatch(word -> word.contains("{standard}"))) {
            return List.of(List.copyOf(command));
        }
        require("standard");
        return words("standard").stream()
                .map(standard -> command.stream()
                        .map(word -> word.replace("{standard}", standard))
                        .toList())
                .toList();
    }

    private List<String> command(String key) {
        var command = filled(items(key), key.equals("compile"));
        if (!command.isEmpty() && !command.get(0).matches("[/{].*|\\w:.*")) {
            throw items(key)
                    .get(0)
                    .error(Message.of("checker", "languages.no-tool", command.get(0), "{compiler}", "{runtime}"));
        }
        return command;
    }

    /** The words of a list, or of one line that is split at its spaces, with the flags put in. */
    private List<String> filled(List<YamlValue> items, boolean hasStandard) {
        var known = new ArrayList<>(toolSlots(""));
        known.addAll(CommandPlaceholders.OF_A_COMMAND);
        if (hasStandard) {
            known.add("standard");
        }
        var words = new ArrayList<String>();
        for (var item : items) {
            if (item.isMap()) {
                throw item.error(Message.of("checker", "languages.unquoted", "'{program}'"));
            }
            for (var word : split(item, items)) {
                CommandPlaceholders.check(item, word, known);
                if (word.equals("{flags}")) {
                    words.addAll(flags());
                } else {
                    words.add(word);
                }
            }
        }
        return List.copyOf(words);
    }

    private List<String> flags() {
        for (var flag : items("flags")) {
            CommandPlaceholders.check(flag, flag.text(), List.of());
        }
        var flags = items("flags");
        return flags.stream().flatMap(flag -> split(flag, flags).stream()).toList();
    }

    private static List<String> split(YamlValue item, List<YamlValue> among) {
        return among.size() > 1
                ? List.of(item.text())
                : Pattern.compile("\\s+")
                        .splitAsStream(item.text())
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    private List<Language.Retry> retries() {
        return items("retries").stream()
                .map(retry -> retry.withOnly("when", "add"))
                .map(retry -> new Language.Retry(
                        pattern(retry.get("when").items()),
                        filled(retry.get("add").items(), false)))
                .toList();
    }

    private Pattern pattern(String key) {
        return pattern(items(key));
    }

    private static Pattern pattern(List<YamlValue> choices) {
        try {
            return Pattern.compile(
                    choices.isEmpty()
                            ? "(?!)"
                            : choices.stream().map(YamlValue::text).collect(Collectors.joining("|")),
                    Pattern.MULTILINE | Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException e) {
            throw choices.get(0).error(Message.of("checker", "languages.pattern", e.getDescription()));
        }
    }
}
