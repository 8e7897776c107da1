package dev.juez.formats.contest;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder's {@code contest.yaml}. DOMjudge and CMS have a file of that name too, and theirs are also read. */
public final class ContestFile {
    public static final String NAME = "contest.yaml";

    /** Where DOMjudge lists a contest's problems. */
    static final String PROBLEM_LIST = "problems.yaml";

    /** The language code of a title that names no language. */
    public static final String ANY_LANGUAGE = "und";

    private static final List<String> OTHER_JUDGES_KEYS =
            List.of("name", "nome_breve", "id", "short-name", "duration", "tasks", "problemi");

    private final Path folder;
    private final YamlValue settings;

    /** A problem that the file lists, with its letter if it is given one. */
    record ListedProblem(YamlValue name, Optional<YamlValue> letter) {}

    public ContestFile(Path folder) {
        this.folder = folder;
        var file = folder.resolve(NAME);
        settings = isIn(folder) ? YamlValue.read(file) : YamlValue.parse(file, "");
        if (!isForAnotherJudge()) {
            settings.requireOnlyKeys("title", "problems");
        }
    }

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(NAME));
    }

    /** Whether the file was written for DOMjudge or CMS, and so may have keys that juez does not know. */
    boolean isForAnotherJudge() {
        return OTHER_JUDGES_KEYS.stream().anyMatch(settings.entries()::containsKey)
                || (isIn(folder) && Files.isRegularFile(folder.resolve(PROBLEM_LIST)));
    }

    /** The titles by language code, in the file's order. */
    public Map<String, String> title() {
        var titles = new LinkedHashMap<String, String>();
        firstOf(settings, "title", "description", "nome", "formal_name", "name").ifPresent(title -> {
            if (!title.isMap()) {
                titles.put(ANY_LANGUAGE, title.text());
                return;
            }
            title.entries().forEach((language, text) -> {
                if (!language.matches("[A-Za-z]{2,3}([-_]\\w+)?")) {
                    throw title.key(language).error(Message.of("formats", "contest.language", language));
                }
                titles.putIfAbsent(language.split("[-_]", -1)[0].toLowerCase(Locale.ROOT), text.text());
            });
        });
        titles.values().removeIf(String::isEmpty);
        return Collections.unmodifiableMap(titles);
    }

    /** The list of problems, if there is one. */
    public Optional<YamlValue> problemList() {
        var beside = folder.resolve(PROBLEM_LIST);
        return isForAnotherJudge() && Files.isRegularFile(beside)
                ? Optional.of(YamlValue.read(beside))
                : firstOf(settings, "problems", "tasks", "problemi");
    }

    /** The problems of a list of names, of a map from letters to names, or of DOMjudge's list of maps. */
    static List<ListedProblem> problemsIn(YamlValue list) {
        var listed = new ArrayList<ListedProblem>();
        for (var item : list.items()) {
            if (!item.isMap()) {
                listed.add(new ListedProblem(item, Optional.empty()));
                continue;
            }
            var name = firstOf(item, "id", "short-name");
            if (name.isPresent()) {
                listed.add(new ListedProblem(name.get(), firstOf(item, "label", "letter")));
            } else {
                item.entries()
                        .forEach(
                                (letter, value) -> listed.add(new ListedProblem(value, Optional.of(item.key(letter)))));
            }
        }
        return listed;
    }

    private static Optional<YamlValue> firstOf(YamlValue map, String... keys) {
        return Stream.of(keys).flatMap(key -> map.find(key).stream()).findFirst();
    }
}
