package dev.juez.source.language;

import dev.juez.checker.Report;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of languages. */
public record LanguageCatalog(List<Language> all) {
    private static final String FILE = "languages.yaml";

    /** The table that juez carries. */
    public static LanguageCatalog builtIn() {
        return builtIn(OperatingSystem.current());
    }

    /** The same, as it is on that system. */
    public static LanguageCatalog builtIn(OperatingSystem platform) {
        return changedBy(Map.of(), platform);
    }

    /**
     * That table, extended and overridden by a user's file.
     *
     * @throws BadInputException at the line of that file that is wrong
     */
    public static LanguageCatalog with(Path file) {
        return changedBy(YamlValue.read(file).entries(), OperatingSystem.current());
    }

    private static LanguageCatalog changedBy(Map<String, YamlValue> own, OperatingSystem platform) {
        var rows = new LinkedHashMap<String, LanguageDefinitionReader>();
        YamlValue.parse(Path.of(FILE), TextFiles.resource(Report.class, FILE))
                .entries()
                .forEach((id, row) -> rows.put(id, LanguageDefinitionReader.EMPTY.changedBy(row)));
        own.forEach((id, row) -> rows.put(id, base(id, row, rows).changedBy(row)));
        // A row of the user's that lists an extension takes it from the row that had it.
        var first = Comparator.comparing((String id) ->
                !own.containsKey(id) || own.get(id).find("extensions").isEmpty());
        return new LanguageCatalog(rows.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(first))
                .map(row -> row.getValue().language(row.getKey(), platform))
                .toList());
    }

    private static LanguageDefinitionReader base(String id, YamlValue row, Map<String, LanguageDefinitionReader> rows) {
        var like = LanguageDefinitionReader.checked(row).find("like");
        var name = like.map(YamlValue::text).orElse(id);
        if (rows.containsKey(name)) {
            if (!rows.containsKey(id)) {
                row.get("extensions");
            }
            return rows.get(name);
        }
        if (like.isEmpty()
                && (row.find("extensions").isPresent() || row.find("run").isPresent())) {
            return LanguageDefinitionReader.EMPTY;
        }
        var fault = Message.of("checker", "languages.unknown", name);
        throw like.orElse(row).error(SpellingSuggestions.withSuggestion(fault, name, rows.keySet()));
    }

    /** The language that has this file's extension, in either case. */
    public Optional<Language> of(Path file) {
        return named(PathNames.of(file));
    }

    /** The same, by the file's name. */
    public Optional<Language> named(String fileName) {
        var extension = PathNames.extension(fileName);
        return all.stream()
                .filter(each -> each.extensions().contains(extension))
                .findFirst();
    }

    /** The other language that a file with this extension may be in, as C++ for {@code .C}. */
    public Optional<Language> alsoOf(Path file) {
        return all.stream()
                .filter(each -> each.sharedExtensions().stream()
                        .anyMatch(extension -> PathNames.of(file).endsWith("." + extension)))
                .findFirst();
    }

    /** The row for what needs no compiler. */
    public Language executable() {
        return all.stream().filter(Language::isExecutable).findFirst().orElseThrow();
    }

    /** The usual extension of each language. */
    public String extensions() {
        return all.stream()
                .flatMap(each -> each.extensions().stream().limit(1))
                .distinct()
                .map(extension -> "." + extension)
                .collect(Collectors.joining(", "));
    }
}
