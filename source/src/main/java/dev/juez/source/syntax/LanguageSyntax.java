package dev.juez.source.syntax;

import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.LanguageFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * A language's {@code syntax.yaml}: what the search for copies and the mutants need to know of it. Grading reads none of
 * this.
 *
 * @param comparedAs the id of the language with whose syntax and programs this one's programs are compared for copies
 * @param keywords the reserved words that shape a program, besides those that all languages have, such as {@code if}
 * @param types the words for built-in types
 * @param modifiers the words that can be added or removed with little effect, such as {@code final}
 * @param lineComment what starts a comment that runs to the end of its line
 * @param falseLiteral how to write a condition that never holds
 */
public record LanguageSyntax(
        String comparedAs,
        Set<SyntaxFeature> features,
        Lexer lexer,
        Set<String> keywords,
        Set<String> types,
        Set<String> modifiers,
        String falseLiteral,
        String lineComment) {
    private static final Map<String, Optional<LanguageSyntax>> LOADED = new ConcurrentHashMap<>();

    /** The syntax of a built-in language; empty for any other id, or if its folder has no {@code syntax.yaml}. */
    public static Optional<LanguageSyntax> forLanguage(String languageId) {
        return LOADED.computeIfAbsent(
                languageId, id -> LanguageFolders.readYaml(id, "syntax.yaml").map(file -> read(id, file)));
    }

    /** A guess that suits most languages. */
    public static LanguageSyntax generic() {
        var name = "/dev/juez/source/generic-syntax.yaml";
        return read("", YamlValue.parse(Path.of(name), TextFiles.resource(LanguageSyntax.class, name)));
    }

    private static LanguageSyntax read(String id, YamlValue file) {
        file.requireOnlyKeys(
                "compared_as",
                "features",
                "skipped",
                "strings",
                "operators",
                "keywords",
                "types",
                "modifiers",
                "false",
                "line_comment");
        var features = words(file, "features").stream()
                .map(name -> SyntaxFeature.valueOf(name.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toUnmodifiableSet());
        return new LanguageSyntax(
                file.find("compared_as").map(YamlValue::text).orElse(id),
                features,
                new Lexer(words(file, "skipped"), words(file, "strings"), words(file, "operators"), features),
                Set.copyOf(words(file, "keywords")),
                Set.copyOf(words(file, "types")),
                Set.copyOf(words(file, "modifiers")),
                file.find("false").map(YamlValue::text).orElse("false"),
                file.find("line_comment").map(YamlValue::text).orElse("//"));
    }

    private static List<String> words(YamlValue file, String key) {
        return file.find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlValue::text)
                .toList();
    }

    public boolean has(SyntaxFeature feature) {
        return features.contains(feature);
    }

    /** The tokens of each function of a source, and last those that are outside any function. */
    public List<List<SourceToken>> functions(String source) {
        var tokens = lexer.tokens(source);
        return has(SyntaxFeature.INDENTED_BLOCKS)
                ? FunctionSplitter.byIndentation(tokens, source)
                : FunctionSplitter.byBraces(tokens);
    }
}
