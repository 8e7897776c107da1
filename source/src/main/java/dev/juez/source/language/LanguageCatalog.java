package dev.juez.source.language;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The built-in languages, as a user's own file may extend and override them. A built-in language's commands and patterns
 * are prepared only when the language is first asked for.
 */
public final class LanguageCatalog {
    private static final LanguageCatalog BUILT_IN = builtIn(OperatingSystem.current());

    private final OperatingSystem system;
    private final Map<String, LanguageDefinition> definitions = new LinkedHashMap<>();
    private final Map<String, String> idByExtension = new HashMap<>();
    private final Map<String, String> idBySharedExtension = new HashMap<>();
    private final Set<String> headerExtensions = new HashSet<>();
    private final Map<String, Language> prepared = new ConcurrentHashMap<>();

    private LanguageCatalog(Map<String, YamlValue> userEntries, OperatingSystem system) {
        this.system = system;
        var merged = new LinkedHashMap<String, LanguageDefinition>();
        BuiltInLanguages.FILES.keySet().forEach(id -> merged.put(id, BuiltInLanguages.definition(id)));
        userEntries.forEach(
                (id, entry) -> merged.put(id, baseOf(id, entry, merged).changedBy(entry)));
        // A user's language that lists an extension comes first, and so takes it from the language that had it.
        var usersFirst = Comparator.comparing((String id) -> !userEntries.containsKey(id)
                || userEntries.get(id).find("extensions").isEmpty());
        merged.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(usersFirst))
                .forEachOrdered(entry -> add(entry.getKey(), entry.getValue()));
        // A mistake in the user's file is reported at once, whichever languages are then used.
        definitions.keySet().stream().filter(userEntries::containsKey).forEach(this::language);
    }

    private void add(String id, LanguageDefinition definition) {
        definitions.put(id, definition);
        definition.extensions("extensions").forEach(extension -> idByExtension.putIfAbsent(extension, id));
        definition.words("shared_extensions").forEach(extension -> idBySharedExtension.putIfAbsent(extension, id));
        headerExtensions.addAll(definition.extensions("headers"));
    }

    /** The languages that juez carries. */
    public static LanguageCatalog builtIn() {
        return BUILT_IN;
    }

    /** The languages that juez carries, with the commands that they have on the given system. */
    public static LanguageCatalog builtIn(OperatingSystem system) {
        return new LanguageCatalog(Map.of(), system);
    }

    /**
     * The built-in languages, extended and overridden by a user's file.
     *
     * @throws BadInputException at the line of that file that is wrong
     */
    public static LanguageCatalog withUserFile(Path file) {
        return new LanguageCatalog(YamlValue.read(file).entries(), OperatingSystem.current());
    }

    /** The definition that a user's entry changes: the one that it is {@code like}, the one with its id, or none. */
    private static LanguageDefinition baseOf(String id, YamlValue entry, Map<String, LanguageDefinition> known) {
        var like = LanguageDefinition.checkUserKeys(entry).find("like");
        var name = like.map(YamlValue::text).orElse(id);
        if (known.containsKey(name)) {
            if (!known.containsKey(id)) {
                // Throws unless the new language has extensions of its own.
                entry.get("extensions");
            }
            return known.get(name);
        }
        if (like.isEmpty()
                && (entry.find("extensions").isPresent() || entry.find("run").isPresent())) {
            return LanguageDefinition.EMPTY;
        }
        var fault = Message.of("source", "languages.unknown", name);
        throw like.orElse(entry).error(SpellingSuggestions.withSuggestion(fault, name, known.keySet()));
    }

    /** Every language, which costs more than asking for one. */
    public List<Language> all() {
        return definitions.keySet().stream().map(this::language).toList();
    }

    public Optional<Language> withId(String id) {
        return definitions.containsKey(id) ? Optional.of(language(id)) : Optional.empty();
    }

    /** The language that has this file's extension, in upper or lower case. */
    public Optional<Language> forFile(Path file) {
        return forFileName(PathNames.nameOf(file));
    }

    /** The language that has this file name's extension, in upper or lower case. */
    public Optional<Language> forFileName(String fileName) {
        return idOfExtension(PathNames.extension(fileName)).map(this::language);
    }

    /** The id of the language whose sources have this extension, given in lower case. */
    public Optional<String> idOfExtension(String extension) {
        return Optional.ofNullable(idByExtension.get(extension));
    }

    /** The second language that a file with this extension may be in, as C++ for {@code .C}. */
    public Optional<Language> secondLanguageOf(Path file) {
        return idBySharedExtension.entrySet().stream()
                .filter(shared -> PathNames.nameOf(file).endsWith("." + shared.getKey()))
                .map(shared -> language(shared.getValue()))
                .findFirst();
    }

    /** The extensions of all languages' sources, in lower case. */
    public Set<String> sourceExtensions() {
        return Set.copyOf(idByExtension.keySet());
    }

    /** Whether some language's sources may include a file with this name's extension. */
    public boolean isHeader(String fileName) {
        return headerExtensions.contains(PathNames.extension(fileName));
    }

    /** The stand-in language of ready binaries and {@code #!} scripts. */
    public Language executable() {
        return language(Language.EXECUTABLE);
    }

    /** The usual extension of each language, listed for a message. */
    public String usualExtensions() {
        return definitions.values().stream()
                .flatMap(definition ->
                        definition.extensions("extensions").stream().limit(1))
                .distinct()
                .map(extension -> "." + extension)
                .collect(Collectors.joining(", "));
    }

    private Language language(String id) {
        return prepared.computeIfAbsent(
                id, key -> new LanguageBuilder(requireNonNull(definitions.get(id))).build(id, system));
    }
}
