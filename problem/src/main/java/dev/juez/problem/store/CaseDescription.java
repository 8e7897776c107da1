package dev.juez.problem.store;

import dev.juez.files.Content;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.problem.Why;
import java.nio.file.Files;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Why one of the author's cases is in the set, as the {@code description} in its {@code X.yaml}. The format has room for
 * one text, so two languages are two lines of it.
 */
public final class CaseDescription {
    private static final Pattern IN_BOTH = Pattern.compile("en:(.*)\nes:(.*)");

    private CaseDescription() {}

    /** The whole of an {@code X.yaml} that gives this reason. */
    public static Content of(Why why) {
        return Content.of(
                "description: |\n  en: " + oneLine(why.english()) + "\n  es: " + oneLine(why.spanish()) + "\n");
    }

    /** The case's description, if it has one. Any other text than two such lines serves for both languages. */
    public static Optional<Why> read(CaseFiles files) {
        return Optional.of(files.beside(".yaml"))
                .filter(Files::isRegularFile)
                .flatMap(file -> YamlValue.read(file).find("description"))
                .map(YamlValue::text)
                .filter(text -> !text.isEmpty())
                .map(text -> {
                    var both = IN_BOTH.matcher(text);
                    return both.matches()
                            ? new Why(both.group(1), both.group(2))
                            : new Why(oneLine(text), oneLine(text));
                });
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{C}\\p{Z}]+", " ");
    }
}
