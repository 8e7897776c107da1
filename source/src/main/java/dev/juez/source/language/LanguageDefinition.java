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
 * A language as its YAML files define it. The values are checked when they are turned into a {@link Language}.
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

    Language toLanguage(String id, OperatingSystem system) {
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
                toolFiles(),
                install(system));
        var shortcuts = new Language.Shortcuts(
                items("shortcuts").stream()
                        .map(set -> commandWords(set.items(), false))
                        .toList(),
                pattern("no_shortcuts"),
                text("precompiled_header"),
                commandWords(items("precompile"), false));
        var patterns = new SourcePatterns(
                pattern("looks_like"),
                pattern("ignored"),
                pattern("entry"),
                pattern("uses"),
                pattern("declares"),
                pattern("defines"),
                pattern("library"),
                libraryNames(),
                pattern("talks"),
                pattern("no_exit_code"),
                pattern("stated_encoding"));
        var compileCommands = compileCommands(system);
        requireUsed("standard");
        requireUsed("flags");
        return new Language(
                id,
                extensions("extensions"),
                words("shared_extensions"),
                extensions("headers"),
                tools,
                compileCommands.get(0),
                compileCommands.subList(1, compileCommands.size()),
                retries(),
                shortcuts,
                words("mute_module"),
                commandWords(items("sanitize"), false),
                command("run"),
                console(),
                environment(),
                timeFactor(),
                Duration.ofMillis(amount("start_up_ms", 50)),
                Duration.ofMillis(amount("start_up_cpu_ms", 0)),
                amount("runtime_mib", 0),
                patterns,
                adapterClass(),
                pattern("crash"),
                pattern("thread_crash"),
                pattern("out_of_memory"),
                new Language.Diagnostics(
                        pattern("unresolved"), pattern("missing"), pattern("screen"), pattern("deep_recursion")),
                text("sample"));
    }

    /** The alternatives of {@code library} that are plain names, and so can be misspelt. */
    private List<String> libraryNames() {
        return words("library").stream()
                .flatMap(Pattern.compile("\\|")::splitAsStream)
                .filter(Pattern.compile("[\\w./+-]+").asMatchPredicate())
                .toList();
    }

    /** A user's file cannot name an adapter, so a new language takes that of the built-in one that it is built like. */
    private String adapterClass() {
        return find("adapter")
                .or(() -> Stream.of("{class-file}", "{sources}")
                        .filter(this::usesPlaceholder)
                        .flatMap(placeholder -> BuiltInLanguages.FILES.keySet().stream()
                                .map(BuiltInLanguages::definition)
                                .filter(builtIn -> builtIn.usesPlaceholder(placeholder)))
                        .flatMap(builtIn -> builtIn.find("adapter").stream())
                        .findFirst())
                .map(YamlValue::text)
                .orElse(LanguageAdapter.class.getName());
    }

    private boolean usesPlaceholder(String placeholder) {
        return Stream.concat(words("compile").stream(), words("run").stream())
                .anyMatch(word -> word.contains(placeholder));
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
            throw given.get().error(Message.of("source", "languages.unused", key, "{" + key + "}"));
        }
    }

    private List<YamlValue> items(String key) {
        return find(key).map(YamlValue::items).orElse(List.of());
    }

    List<String> words(String key) {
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
            throw given.orElseThrow().error(Message.of("source", "languages.time-factor"));
        }
        return factor;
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

    private List<String> support() {
        var carried = BuiltInLanguages.supportFileNames();
        for (var item : items("support")) {
            if (!carried.contains(item.text())) {
                var fault = Message.of("source", "languages.support", item.text());
                throw item.error(SpellingSuggestions.withSuggestion(fault, item.text(), carried));
            }
        }
        return words("support");
    }

    private ConsoleMode console() {
        for (var item : items("console")) {
            if (!LanguageFolders.hasFile(item.text(), ConsoleMode.RULES_FILE)) {
                throw item.error(Message.of("source", "languages.unknown", item.text()));
            }
        }
        return new ConsoleMode(words("console"), false, List.of());
    }

    private String install(OperatingSystem system) {
        return forSystem("install", system).map(YamlValue::text).orElse("");
    }

    /** The value of a key that may have one value for all systems, or one under the name of each. */
    private Optional<YamlValue> forSystem(String key, OperatingSystem system) {
        var systemName = system.name().toLowerCase(Locale.ROOT);
        return find(key)
                .flatMap(how -> how.isMap()
                        ? how.requireOnlyKeys("linux", "mac", "windows").find(systemName)
                        : Optional.of(how));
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

    private Map<String, List<String>> toolFiles() {
        var files = new TreeMap<String, List<String>>();
        find("tool_files")
                .ifPresent(all -> all.entries().forEach((name, places) -> files.put(name, paths(places.items()))));
        // A user who replaces the commands need not have the files that the built-in ones name.
        files.keySet().removeIf(name -> !usesPlaceholder("{" + name + "}"));
        return Collections.unmodifiableMap(files);
    }

    private List<String> reads(String key) {
        return paths(items(key));
    }

    private List<String> paths(List<YamlValue> items) {
        for (var item : items) {
            CommandPlaceholders.check(item, item.text(), toolPlaceholders("-home"));
            if (!item.text().matches("(/|\\{\\w+-home}).*")) {
                throw item.error(Message.of("source", "languages.relative", item.text()));
            }
        }
        return items.stream().map(YamlValue::text).toList();
    }

    private List<String> toolPlaceholders(String suffix) {
        return Stream.of("compiler", "runtime")
                .filter(tool -> !items(tool).isEmpty())
                .map(tool -> tool + suffix)
                .toList();
    }

    /** The compiler's command under each standard. */
    private List<List<String>> compileCommands(OperatingSystem system) {
        var command = new ArrayList<>(command("compile"));
        if (!command.isEmpty()) {
            forSystem("system_flags", system).ifPresent(flags -> command.addAll(commandWords(flags.items(), false)));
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
        var command = commandWords(items(key), key.equals("compile"));
        if (!command.isEmpty() && !command.get(0).matches("[/{].*|\\w:.*")) {
            throw items(key)
                    .get(0)
                    .error(Message.of("source", "languages.no-tool", command.get(0), "{compiler}", "{runtime}"));
        }
        return command;
    }

    /** A command's words, given as a list or as one line to split at its spaces, with {@code {flags}} expanded. */
    private List<String> commandWords(List<YamlValue> items, boolean hasStandard) {
        var known = new ArrayList<>(toolPlaceholders(""));
        known.addAll(toolPlaceholders("-name"));
        known.addAll(toolFiles().keySet());
        known.addAll(CommandPlaceholders.IN_ANY_COMMAND);
        if (hasStandard) {
            known.add("standard");
        }
        var words = new ArrayList<String>();
        for (var item : items) {
            if (item.isMap()) {
                throw item.error(Message.of("source", "languages.unquoted", "'{program}'"));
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
                .map(retry -> retry.requireOnlyKeys("when", "add"))
                .map(retry -> new Language.Retry(
                        pattern(retry.get("when").items()),
                        commandWords(retry.get("add").items(), false)))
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
            throw choices.get(0).error(Message.of("source", "languages.pattern", e.getDescription()));
        }
    }
}
