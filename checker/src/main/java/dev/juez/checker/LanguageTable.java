package dev.juez.checker;

import dev.juez.checker.build.SuppliedCode;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages that can be graded: those that juez carries, and what a user's own file makes of them. */
public final class LanguageTable {
    /** The id of the row for ready binaries and scripts. */
    public static final String EXECUTABLE = Language.EXECUTABLE;

    private static final LanguageTable BUILT_IN = new LanguageTable(null);

    private final @Nullable Path file;
    private final LanguageCatalog rows;

    private LanguageTable(@Nullable Path file) {
        this.file = file;
        rows = file == null ? LanguageCatalog.builtIn() : LanguageCatalog.with(file);
    }

    /** The table as juez carries it. */
    public static LanguageTable builtIn() {
        return BUILT_IN;
    }

    /**
     * The table as this file extends and overrides it.
     *
     * @throws BadInputException at the line that is wrong
     */
    public static LanguageTable read(Path file) {
        return new LanguageTable(file);
    }

    /** The table of the user who has this environment: with her {@link #usualFile}, if there is one. */
    public static LanguageTable ofUser(Map<String, String> environment) {
        return usualFile(environment)
                .filter(OptionalFile::exists)
                .map(LanguageTable::read)
                .orElse(BUILT_IN);
    }

    /** Where the user who has this environment keeps her own file, whether or not it exists. */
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
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** By how much the time limit is multiplied for the language that a report names so. */
    public double timeFactor(String language) {
        return rows.all().stream()
                .filter(row -> row.id().equals(language))
                .mapToDouble(Language::timeFactor)
                .findAny()
                .orElse(1);
    }

    /** Whether it has a row for the language that a report names so. */
    public boolean has(String language) {
        return rows.all().stream().anyMatch(row -> row.id().equals(language));
    }

    /** Whether a file with this name is a source in some language. */
    public boolean isSource(String fileName) {
        return rows.named(fileName).isPresent();
    }

    /** Whether it is a source or a header. */
    public boolean isCode(String fileName) {
        return isSource(fileName)
                || rows.all().stream().anyMatch(row -> row.headers().contains(PathNames.extension(fileName)));
    }

    /**
     * Whether a program starts in a file, which is taken to have this name.
     *
     * @hidden
     */
    public boolean startsProgram(Path file, String fileName) {
        try {
            return rows.named(fileName)
                    .filter(row -> row.startsIn(TextFiles.read(file)))
                    .isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }

    /**
     * Whether the code that a problem supplies calls a class, a module or a function that is named like this file.
     *
     * @hidden
     */
    public boolean isCalledByDriver(String fileName, Setup setup) {
        return rows.named(fileName)
                .filter(row -> SuppliedCode.calls(setup, row, fileName.replaceFirst("\\.[^.]*$", "")))
                .isPresent();
    }

    /**
     * The usual extension of the first language that this text looks like.
     *
     * @hidden
     */
    public Optional<String> extensionFor(String text) {
        return rows.all().stream()
                .filter(row -> row.looksLike(text))
                .map(row -> row.extensions().get(0))
                .findFirst();
    }

    /**
     * A text that changes with how a language is compiled, run and timed, and not with where its tools are.
     *
     * @hidden
     */
    public String fingerprint(String language) {
        return Content.sha256(rows.all().stream()
                .filter(row -> row.id().equals(language))
                .map(row -> List.of(
                        row.compile(),
                        row.fallbacks(),
                        row.retries(),
                        row.run(),
                        row.environment(),
                        Double.toHexString(row.timeFactor()),
                        row.startUpCpu(),
                        row.runtimeMiB()))
                .toList()
                .toString());
    }

    public LanguageCatalog rows() {
        return rows;
    }
}
