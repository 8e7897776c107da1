package dev.juez.source.language;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The placeholders in a language's commands and paths, such as <code>{program}</code> and <code>{memory+32}</code>. */
public final class CommandPlaceholders {
    /** The placeholders that any command may have, besides those of its language's tools. */
    static final List<String> IN_ANY_COMMAND = List.of(
            "flags",
            "sources",
            "main",
            "main-path",
            "program",
            "build",
            "class-file",
            "memory",
            "stack",
            "stack-kib",
            "path-separator");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(?:memory\\+(\\d{1,6})|([\\w+-]+))}");

    private CommandPlaceholders() {}

    /** Refuses a word that has an unknown placeholder, or other text beside a placeholder that stands for a list. */
    static void check(YamlValue value, String word, List<String> known) {
        for (var slot : PLACEHOLDER.matcher(word).results().toList()) {
            var name = slot.group(1) == null ? slot.group(2) : "memory";
            if (!known.contains(name)) {
                var fault = Message.of("source", "languages.unknown-slot", slot.group());
                var written = known.stream().map(each -> "{" + each + "}").toList();
                throw value.error(SpellingSuggestions.withSuggestion(fault, slot.group(), written));
            }
            if (name.matches("sources|flags") && !word.equals(slot.group())) {
                throw value.error(Message.of("source", "languages.list-slot", slot.group()));
            }
        }
    }

    /** The word with each placeholder replaced by its value. */
    public static String fill(String word, UnaryOperator<String> values) {
        return PLACEHOLDER
                .matcher(word)
                .replaceAll(slot -> slot.group(1) == null
                        ? Matcher.quoteReplacement(values.apply(slot.group(2)))
                        : Long.toString(Long.parseLong(values.apply("memory")) + Long.parseLong(slot.group(1))));
    }
}
