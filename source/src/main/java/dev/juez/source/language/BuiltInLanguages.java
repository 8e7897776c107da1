package dev.juez.source.language;

import static java.util.Objects.requireNonNull;

import dev.juez.files.yaml.YamlValue;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code language.yaml} of every built-in language, parsed once. */
public final class BuiltInLanguages {
    private static final int LAST_POSITION = 1000;

    /** By id, in the order of their {@code position}; then those that state none, and {@code executable} last. */
    static final Map<String, YamlValue> FILES = readFiles();

    private BuiltInLanguages() {}

    /** The text of a file that some language lists under {@code support}. */
    public static String supportFile(String name) {
        var owner = FILES.keySet().stream()
                .filter(id -> supportOf(id).anyMatch(name::equals))
                .findFirst()
                .orElseThrow();
        return LanguageFolders.readText(owner, name);
    }

    /** Regular expressions for the paths that the languages' tools add to a project, and that are nobody's answer. */
    public static List<String> projectClutter() {
        return FILES.keySet().stream()
                .flatMap(id -> words(id, "project_clutter"))
                .toList();
    }

    static List<String> supportFileNames() {
        return FILES.keySet().stream().flatMap(BuiltInLanguages::supportOf).toList();
    }

    /** A language's definition, on top of that of the language that it is {@code like}. */
    static LanguageDefinition definition(String id) {
        var file = file(id);
        return file.find("like")
                .map(like -> definition(like.text()))
                .orElse(LanguageDefinition.EMPTY)
                .changedBy(file);
    }

    private static Stream<String> supportOf(String id) {
        return words(id, "support");
    }

    private static Stream<String> words(String id, String key) {
        return file(id).find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlValue::text);
    }

    private static YamlValue file(String id) {
        return requireNonNull(FILES.get(id), id);
    }

    private static Map<String, YamlValue> readFiles() {
        var files = new LinkedHashMap<String, YamlValue>();
        LanguageFolders.ids().stream()
                .map(id -> Map.entry(
                        id,
                        LanguageFolders.readYaml(id, LanguageFolders.DEFINITION).orElseThrow()))
                .sorted(Comparator.comparingLong(file -> position(file.getKey(), file.getValue())))
                .forEachOrdered(file -> files.put(file.getKey(), LanguageDefinition.checkBuiltInKeys(file.getValue())));
        return Collections.unmodifiableMap(files);
    }

    private static long position(String id, YamlValue file) {
        return file.find("position")
                .map(position -> position.integer(1, LAST_POSITION))
                .orElse(id.equals(Language.EXECUTABLE) ? Long.MAX_VALUE : LAST_POSITION);
    }
}
