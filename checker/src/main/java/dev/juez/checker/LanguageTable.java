package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.disk.OptionalFile;
import dev.juez.source.language.Language;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The languages that can be graded: the built-in ones, as extended and overridden by the user's own file. */
public abstract class LanguageTable {
    /** The language id of ready binaries and scripts. */
    public static final String EXECUTABLE = Language.EXECUTABLE;

    /** Only juez implements this class. */
    protected LanguageTable() {}

    /** The built-in languages. */
    public static LanguageTable builtIn() {
        return CheckerProvider.get().builtInLanguages();
    }

    /**
     * The built-in languages, as this file extends and overrides them.
     *
     * @throws BadInputException at the line that is wrong
     */
    public static LanguageTable read(Path file) {
        return CheckerProvider.get().readLanguages(file);
    }

    /** The built-in languages with the user's {@link #usualFile}, if that file exists. */
    public static LanguageTable ofUser(Map<String, String> environment) {
        return usualFile(environment)
                .filter(OptionalFile::exists)
                .map(LanguageTable::read)
                .orElseGet(LanguageTable::builtIn);
    }

    /** Where the user's own file of languages belongs, given these environment variables. It need not exist. */
    public static Optional<Path> usualFile(Map<String, String> environment) {
        return folder(environment, "XDG_CONFIG_HOME")
                .or(() -> folder(environment, "HOME").map(home -> home.resolve(".config")))
                .or(() -> folder(environment, "APPDATA"))
                .map(settings -> settings.resolve("juez/languages.yaml"));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        try {
            return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** The user's file, if one was read. */
    public abstract Optional<Path> file();

    /** The factor by which the time limit is multiplied for the language with this id. */
    public abstract double timeFactor(String language);

    /** Whether the table has a language with this id. */
    public abstract boolean has(String language);

    /** Whether a file with this name is a source in some language. */
    public abstract boolean isSource(String fileName);

    /** Whether a file with this name is a source or a header in some language. */
    public abstract boolean isCode(String fileName);

    /** Whether {@code file} has a program's entry point, in the language that {@code fileName} indicates. */
    public abstract boolean startsProgram(Path file, String fileName);

    /** Whether the code that a problem supplies calls a class, a module or a function that is named like this file. */
    public abstract boolean isCalledByDriver(String fileName, Setup setup);

    /** The usual extension of the first language that this text looks like. */
    public abstract Optional<String> extensionFor(String text);

    /** A hash of how a language is compiled, run and timed. It does not depend on where its tools are installed. */
    public abstract String fingerprint(String language);
}
