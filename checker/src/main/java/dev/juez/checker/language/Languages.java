package dev.juez.checker.language;

import dev.juez.checker.Report;
import dev.juez.checker.run.Platform;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Spelling;
import dev.juez.files.Text;
import dev.juez.files.Yaml;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of languages. */
public record Languages(List<Language> all) {
    private static final String FILE = "languages.yaml";

    /** The table that juez carries. */
    public static Languages builtIn() {
        return builtIn(Platform.current());
    }

    /** The same, as it is on that system. */
    static Languages builtIn(Platform platform) {
        return changedBy(Map.of(), platform);
    }

    /**
     * That table, extended and overridden by a user's file.
     *
     * @throws BadInputException at the line of that file that is wrong
     */
    public static Languages with(Path file) {
        return changedBy(Yaml.read(file).entries(), Platform.current());
    }

    private static Languages changedBy(Map<String, Yaml> own, Platform platform) {
        var rows = new LinkedHashMap<String, Row>();
        Yaml.parse(Path.of(FILE), Text.resource(Report.class, FILE))
                .entries()
                .forEach((id, row) -> rows.put(id, Row.EMPTY.changedBy(row)));
        own.forEach((id, row) -> rows.put(id, base(id, row, rows).changedBy(row)));
        // A row of the user's that lists an extension takes it from the row that had it.
        var first = Comparator.comparing((String id) ->
                !own.containsKey(id) || own.get(id).find("extensions").isEmpty());
        return new Languages(rows.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(first))
                .map(row -> row.getValue().language(row.getKey(), platform))
                .toList());
    }

    private static Row base(String id, Yaml row, Map<String, Row> rows) {
        var like = Row.checked(row).find("like");
        var name = like.map(Yaml::text).orElse(id);
        if (rows.containsKey(name)) {
            if (!rows.containsKey(id)) {
                row.get("extensions");
            }
            return rows.get(name);
        }
        if (like.isEmpty()
                && (row.find("extensions").isPresent() || row.find("run").isPresent())) {
            return Row.EMPTY;
        }
        var fault = Message.of("checker", "languages.unknown", name);
        throw like.orElse(row).error(Spelling.withSuggestion(fault, name, rows.keySet()));
    }

    /** The language that has this file's extension, in either case. */
    Optional<Language> of(Path file) {
        return named(Names.of(file));
    }

    /** The same, by the file's name. */
    public Optional<Language> named(String fileName) {
        var extension = Names.extension(fileName);
        return all.stream()
                .filter(each -> each.extensions().contains(extension))
                .findFirst();
    }

    /** The other language that a file with this extension may be in, as C++ for {@code .C}. */
    Optional<Language> alsoOf(Path file) {
        return all.stream()
                .filter(each -> each.sharedExtensions().stream()
                        .anyMatch(extension -> Names.of(file).endsWith("." + extension)))
                .findFirst();
    }

    /** The row for what needs no compiler. */
    Language executable() {
        return all.stream().filter(Language::isExecutable).findFirst().orElseThrow();
    }

    /** The usual extension of each language. */
    String extensions() {
        return all.stream()
                .flatMap(each -> each.extensions().stream().limit(1))
                .distinct()
                .map(extension -> "." + extension)
                .collect(Collectors.joining(", "));
    }
}
