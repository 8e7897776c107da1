package dev.juez.cli.option;

import dev.juez.checker.LanguageTable;
import dev.juez.cli.terminal.Console;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --languages}: the file that adds programming languages or changes their flags. */
public final class LanguagesOption {
    @Option(names = "--languages", paramLabel = "${bundle:label.file}", descriptionKey = "option.languages")
    @Nullable
    Path file;

    public LanguageTable read(Console console) {
        return file == null ? LanguageTable.ofUser(console.environment()) : LanguageTable.read(file);
    }
}
