package dev.juez.source.language;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the commands and paths of a language's definition, and checks their placeholders. */
record CommandReader(LanguageDefinition definition) {
    /** The compiler's command under each standard. */
    List<List<String>> compileCommands(OperatingSystem system) {
        var command = new ArrayList<>(command("compile"));
        if (!command.isEmpty()) {
            definition
                    .forSystem("system_flags", system)
                    .ifPresent(flags -> command.addAll(commandWords(flags.items())));
        }
        if (command.stream().noneMatch(word -> word.contains("{standard}"))) {
            return List.of(List.copyOf(command));
        }
        definition.require("standard");
        return definition.words("standard").stream()
                .map(standard -> command.stream()
                        .map(word -> word.replace("{standard}", standard))
                        .toList())
                .toList();
    }

    List<String> command(String key) {
        var command = commandWords(definition.items(key), key.equals("compile"));
        if (!command.isEmpty() && !command.get(0).matches("[/{].*|\\w:.*")) {
            throw definition
                    .items(key)
                    .get(0)
                    .error(Message.of("source", "languages.no-tool", command.get(0), "{compiler}", "{runtime}"));
        }
        return command;
    }

    List<String> commandWords(List<YamlValue> items) {
        return commandWords(items, false);
    }

    /** A command's words, given as a list or as one line to split at its spaces, with {@code {flags}} expanded. */
    private List<String> commandWords(List<YamlValue> items, boolean allowsStandard) {
        var known = new ArrayList<>(toolPlaceholders(""));
        known.addAll(toolPlaceholders("-name"));
        known.addAll(toolFiles().keySet());
        known.addAll(CommandPlaceholders.IN_ANY_COMMAND);
        if (allowsStandard) {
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
        var flags = definition.items("flags");
        for (var flag : flags) {
            CommandPlaceholders.check(flag, flag.text(), List.of());
        }
        return flags.stream().flatMap(flag -> split(flag, flags).stream()).toList();
    }

    /** Each item of a list is one word, but a lone item is a line of words. */
    private static List<String> split(YamlValue item, List<YamlValue> among) {
        return among.size() > 1
                ? List.of(item.text())
                : Pattern.compile("\\s+")
                        .splitAsStream(item.text())
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    Map<String, List<String>> toolFiles() {
        var files = new TreeMap<String, List<String>>();
        definition
                .find("tool_files")
                .ifPresent(all -> all.entries().forEach((name, places) -> files.put(name, paths(places.items()))));
        // A user who replaces the commands need not have the files that the built-in ones name.
        files.keySet().removeIf(name -> !definition.usesPlaceholder("{" + name + "}"));
        return Collections.unmodifiableMap(files);
    }

    List<String> readablePaths(String key) {
        return paths(definition.items(key));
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
                .filter(tool -> !definition.items(tool).isEmpty())
                .map(tool -> tool + suffix)
                .toList();
    }
}
