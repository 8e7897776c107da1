package dev.juez.source.language;

import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Recognises a language whose files have another's extension, such as Python 2, by the {@code dialect} of its
 * {@code language.yaml}. Only the text decides, never which tools are installed.
 */
public final class DialectDetector {
    private DialectDetector() {}

    /** The id of the language that a source says it is in, as with a {@code #!} line. */
    public static Optional<String> declaredIn(Path file, String text) {
        return find(file, dialect -> matches(dialect, "declared_by", text));
    }

    /** The id of the dialect that a file declares or, if {@code guess} is set, whose own syntax it uses. */
    public static Optional<String> usedIn(Path file, boolean guess) {
        return find(file, dialect -> {
            var text = TextFiles.read(file);
            var code = LanguageCatalog.builtIn()
                    .forFile(file)
                    .orElseThrow()
                    .patterns()
                    .codeOnly(text);
            return matches(dialect, "declared_by", text)
                    || (guess && isImplied(dialect, text, code) && !matches(dialect, "ruled_out_by", text));
        });
    }

    /** The pattern may need a string's opening quote, but must not start inside a string or a comment. */
    private static boolean isImplied(YamlValue dialect, String text, String code) {
        return pattern(dialect, "implied_by")
                .matcher(text)
                .results()
                .anyMatch(match -> !code.substring(match.start(), match.end()).isBlank());
    }

    private static Optional<String> find(Path file, Predicate<YamlValue> applies) {
        return BuiltInLanguages.FILES.entrySet().stream()
                .filter(language -> language.getValue()
                        .find("dialect")
                        .filter(dialect -> dialect.get("extension").text().equals(PathNames.extension(file)))
                        .filter(applies)
                        .isPresent())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static boolean matches(YamlValue dialect, String key, String text) {
        return pattern(dialect, key).matcher(text).find();
    }

    private static Pattern pattern(YamlValue dialect, String key) {
        return Pattern.compile(dialect.get(key).text(), Pattern.MULTILINE);
    }
}
