package dev.juez.classroom.rules;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One map of a rules file, with its keys in English or in Spanish. */
final class RuleSection {
    private final Map<RuleKey, YamlValue> values = new EnumMap<>(RuleKey.class);
    private final Map<String, YamlValue> others = new LinkedHashMap<>();

    /** @param isName whether a text names something else here, although it may be spelled like a key */
    RuleSection(YamlValue map, List<RuleKey> keys, Predicate<String> isName) {
        var seen = EnumSet.noneOf(RuleKey.class);
        map.entries().forEach((text, value) -> {
            var key = RuleKey.spelled(text).filter(keys::contains).filter(found -> !isName.test(text));
            if (key.isEmpty()) {
                others.put(text, value);
            } else if (!seen.add(key.get())) {
                throw map.key(text)
                        .error(Message.of(
                                "classroom", "rules.key-twice", text, key.get().english()));
            } else if (!value.items().isEmpty()) {
                values.put(key.get(), value);
            }
        });
    }

    /** Reads a map that may have no other keys. */
    static RuleSection of(YamlValue map, List<RuleKey> keys) {
        var section = new RuleSection(map, keys, text -> false);
        for (var text : section.others.keySet()) {
            throw map.key(text)
                    .error(withSuggestion(Message.of("files", "yaml.unknown-key", text), text, keys, List.of()));
        }
        return section;
    }

    /** Suggests among the English keys and the names, or among the Spanish keys if the text looks more like one. */
    static Message withSuggestion(Message fault, String text, List<RuleKey> keys, List<String> names) {
        var english = Stream.concat(names.stream(), keys.stream().map(RuleKey::english))
                .toList();
        var spanish = Stream.concat(
                        names.stream(), keys.stream().map(key -> key.spanish().get(0)))
                .toList();
        return SpellingSuggestions.withSuggestion(
                fault, text, likeness(text, spanish) > likeness(text, english) ? spanish : english);
    }

    /** The best score of any choice: the letters that it shares with the text at the start, less their difference in length. */
    private static int likeness(String text, List<String> choices) {
        return choices.stream()
                .mapToInt(choice ->
                        FoldedText.commonPrefixLength(text, choice) - Math.abs(choice.length() - text.length()))
                .max()
                .orElse(0);
    }

    /** The value under a key, unless it is absent or left empty. */
    Optional<YamlValue> find(RuleKey key) {
        return Optional.ofNullable(values.get(key));
    }

    Optional<RuleValue> value(RuleKey key) {
        return find(key).map(RuleValue::of);
    }

    /** The list under a key. A single value is a list of one. */
    List<RuleValue> values(RuleKey key) {
        return find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(RuleValue::of)
                .toList();
    }

    /** Reads each entry of the map under a key, from its name and its value. */
    <T> List<T> entries(RuleKey key, BiFunction<RuleValue, YamlValue, T> reader) {
        return find(key).stream()
                .flatMap(map -> map.entries().entrySet().stream()
                        .map(entry -> reader.apply(RuleValue.keyOf(map, entry.getKey()), entry.getValue())))
                .toList();
    }

    /** The entries that are not under one of the keys. */
    Map<String, YamlValue> others() {
        return others;
    }

    Optional<String> comment() {
        return find(RuleKey.COMMENT).map(RuleSection::commentText).filter(text -> !text.isEmpty());
    }

    /** Rejects an unquoted comment such as {@code Exercise #2}, which YAML would cut at the {@code #}. */
    static String commentText(YamlValue value) {
        var line = String.valueOf(value.place().lineText());
        if (value.isPlain() && line.contains(" #") && line.matches(".*" + Pattern.quote(value.text()) + " +#\\S.*")) {
            throw value.error(Message.of("classroom", "rules.comment-cut"));
        }
        return value.text();
    }
}
