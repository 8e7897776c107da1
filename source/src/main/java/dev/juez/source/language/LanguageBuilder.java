package dev.juez.source.language;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a {@link Language} from its definition, and reports the first wrong value at its place in the YAML file. */
final class LanguageBuilder {
    private final LanguageDefinition definition;
    private final CommandReader commands;

    LanguageBuilder(LanguageDefinition definition) {
        this.definition = definition;
        commands = new CommandReader(definition);
    }

    Language build(String id, OperatingSystem system) {
        if (!id.equals(Language.EXECUTABLE)) {
            definition.require("extensions");
        }
        definition.require("run");
        var tools = tools(system);
        var shortcuts = shortcuts();
        var patterns = sourcePatterns();
        var compileCommands = commands.compileCommands(system);
        requireUsed("standard");
        requireUsed("flags");
        return new Language(
                id,
                definition.extensions("extensions"),
                definition.words("shared_extensions"),
                definition.extensions("headers"),
                tools,
                compileCommands.get(0),
                compileCommands.subList(1, compileCommands.size()),
                retries(),
                shortcuts,
                definition.words("mute_module"),
                commands.commandWords(definition.items("sanitize")),
                commands.command("run"),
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
                definition.text("sample"));
    }

    private Language.Tools tools(OperatingSystem system) {
        return new Language.Tools(
                definition.words("compiler"),
                definition.words("runtime"),
                definition.words("locate"),
                definition.find("version").isPresent() ? definition.words("version") : List.of("--version"),
                support(),
                commands.readablePaths("reads"),
                commands.readablePaths("compiler_reads"),
                commands.toolFiles(),
                definition.forSystem("install", system).map(YamlValue::text).orElse(""));
    }

    private Language.Shortcuts shortcuts() {
        return new Language.Shortcuts(
                definition.items("shortcuts").stream()
                        .map(set -> commands.commandWords(set.items()))
                        .toList(),
                pattern("no_shortcuts"),
                definition.text("precompiled_header"),
                commands.commandWords(definition.items("precompile")));
    }

    private SourcePatterns sourcePatterns() {
        return new SourcePatterns(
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
    }

    /** The alternatives of {@code library} that are plain names, and so can be misspelt. */
    private List<String> libraryNames() {
        return definition.words("library").stream()
                .flatMap(Pattern.compile("\\|")::splitAsStream)
                .filter(Pattern.compile("[\\w./+-]+").asMatchPredicate())
                .toList();
    }

    /** A user's file cannot name an adapter, so a new language takes that of the built-in one that it is built like. */
    private String adapterClass() {
        return definition
                .find("adapter")
                .or(() -> Stream.of("{class-file}", "{sources}")
                        .filter(definition::usesPlaceholder)
                        .flatMap(placeholder -> BuiltInLanguages.FILES.keySet().stream()
                                .map(BuiltInLanguages::definition)
                                .filter(builtIn -> builtIn.usesPlaceholder(placeholder)))
                        .flatMap(builtIn -> builtIn.find("adapter").stream())
                        .findFirst())
                .map(YamlValue::text)
                .orElse(LanguageAdapter.class.getName());
    }

    private void requireUsed(String key) {
        var given = definition.layers().get(0).find(key);
        if (given.isPresent()
                && definition.words("compile").stream().noneMatch(word -> word.contains("{" + key + "}"))) {
            throw given.get().error(Message.of("source", "languages.unused", key, "{" + key + "}"));
        }
    }

    private long amount(String key, long otherwise) {
        return definition.find(key).map(value -> value.integer(0, 60_000)).orElse(otherwise);
    }

    private double timeFactor() {
        var given = definition.find("time_factor");
        double factor = given.map(value -> value.number().doubleValue()).orElse(1.0);
        if (factor < 0.1 || factor > 100) {
            throw given.orElseThrow().error(Message.of("source", "languages.time-factor"));
        }
        return factor;
    }

    private List<String> support() {
        var bundled = BuiltInLanguages.supportFileNames();
        for (var item : definition.items("support")) {
            if (!bundled.contains(item.text())) {
                var fault = Message.of("source", "languages.support", item.text());
                throw item.error(SpellingSuggestions.withSuggestion(fault, item.text(), bundled));
            }
        }
        return definition.words("support");
    }

    private ConsoleMode console() {
        for (var item : definition.items("console")) {
            if (!LanguageFolders.hasFile(item.text(), ConsoleMode.RULES_FILE)) {
                throw item.error(Message.of("source", "languages.unknown", item.text()));
            }
        }
        return new ConsoleMode(definition.words("console"), false, List.of());
    }

    private Map<String, String> environment() {
        var variables = new TreeMap<String, String>();
        for (var layer : definition.layers()) {
            layer.find("environment")
                    .map(YamlValue::entries)
                    .orElse(Map.of())
                    .forEach((name, value) -> variables.putIfAbsent(name, value.text()));
        }
        return Collections.unmodifiableMap(variables);
    }

    private List<Language.Retry> retries() {
        return definition.items("retries").stream()
                .map(retry -> retry.requireOnlyKeys("when", "add"))
                .map(retry -> new Language.Retry(
                        pattern(retry.get("when").items()),
                        commands.commandWords(retry.get("add").items())))
                .toList();
    }

    private Pattern pattern(String key) {
        return pattern(definition.items(key));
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
