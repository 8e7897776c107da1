package dev.juez.source.function;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A language's {@code function.yaml}: how to call a function that is written in it.
 *
 * @param definitions each finds the heading of a function, with its name in the first group
 * @param needsResultLength whether a function may return an array that does not know its own length
 * @param changesStrings whether a function can change a string that it is given
 */
public record FunctionSupport(
        FunctionDriver driver,
        LiteralStyle style,
        List<Pattern> definitions,
        boolean needsResultLength,
        boolean changesStrings) {
    private static final Map<String, Optional<FunctionSupport>> LOADED = new ConcurrentHashMap<>();

    /** A function that a source defines. */
    public record Definition(String name, String heading) {}

    /** Empty for a language whose functions juez cannot call. */
    public static Optional<FunctionSupport> forLanguage(String languageId) {
        return LOADED.computeIfAbsent(languageId, FunctionSupport::load);
    }

    private static Optional<FunctionSupport> load(String languageId) {
        return LanguageFolders.readYaml(languageId, "function.yaml")
                .flatMap(file ->
                        file.find("like").map(like -> load(like.text())).orElseGet(() -> Optional.of(read(file))));
    }

    private static FunctionSupport read(YamlValue file) {
        file.requireOnlyKeys("driver", "literals", "definitions", "needs_result_length", "changes_strings");
        var literals = file.get("literals");
        try {
            return new FunctionSupport(
                    Class.forName(file.get("driver").text())
                            .asSubclass(FunctionDriver.class)
                            .getConstructor()
                            .newInstance(),
                    new LiteralStyle(
                            literals.get("truth").text(),
                            literals.get("falsehood").text(),
                            literals.get("nothing").text(),
                            literals.get("open").text(),
                            literals.get("close").text()),
                    file.get("definitions").items().stream()
                            .map(each -> Pattern.compile("(?mU)" + each.text()))
                            .toList(),
                    file.find("needs_result_length").map(YamlValue::flag).orElse(false),
                    file.find("changes_strings").map(YamlValue::flag).orElse(false));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("no such driver", e);
        }
    }

    /** The functions that a source defines. */
    public List<Definition> definitionsIn(String text, Language language) {
        var code = language.patterns().codeOnly(text);
        return definitions.stream()
                .flatMap(pattern -> pattern.matcher(code).results())
                .map(found -> new Definition(
                        found.group(1),
                        text.substring(found.start(), found.end()).strip().replaceAll("\\s+", " ")))
                .toList();
    }
}
