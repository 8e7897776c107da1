package dev.juez.checker.language;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Setup;
import dev.juez.checker.build.SuppliedCode;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.notebook.Notebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The API's {@link LanguageTable}, backed by the source module's {@link LanguageCatalog}. */
public final class LoadedLanguageTable extends LanguageTable {
    public static final LanguageTable BUILT_IN = new LoadedLanguageTable(null, LanguageCatalog.builtIn());

    private final @Nullable Path file;
    private final LanguageCatalog catalog;

    private LoadedLanguageTable(@Nullable Path file, LanguageCatalog catalog) {
        this.file = file;
        this.catalog = catalog;
    }

    /** The built-in languages as a user's file extends and overrides them. */
    public static LanguageTable load(Path file) {
        return new LoadedLanguageTable(file, LanguageCatalog.withUserFile(file));
    }

    /** The full descriptions of a table's languages, which the API does not show. */
    public static LanguageCatalog catalogOf(LanguageTable table) {
        return ((LoadedLanguageTable) table).catalog;
    }

    @Override
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    @Override
    public double timeFactor(String language) {
        return catalog.withId(language).map(Language::timeFactor).orElse(1.0);
    }

    @Override
    public boolean has(String language) {
        return catalog.withId(language).isPresent();
    }

    @Override
    public boolean isSource(String fileName) {
        return catalog.forFileName(fileName).isPresent();
    }

    @Override
    public boolean isCode(String fileName) {
        return isSource(fileName) || catalog.isHeader(fileName);
    }

    @Override
    public boolean startsProgram(Path file, String fileName) {
        try {
            return catalog.forFileName(fileName)
                    .filter(row -> row.hasEntryPoint(Notebook.codeIn(file)))
                    .isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }

    @Override
    public boolean isCalledByDriver(String fileName, Setup setup) {
        return catalog.forFileName(fileName)
                .filter(row -> SuppliedCode.driverNeeds(setup, row, fileName.replaceFirst("\\.[^.]*$", "")))
                .isPresent();
    }

    @Override
    public Optional<String> extensionFor(String text) {
        return catalog.all().stream()
                .filter(row -> row.looksLike(text))
                .map(row -> row.extensions().get(0))
                .findFirst();
    }

    @Override
    public String fingerprint(String language) {
        return Content.sha256(catalog.withId(language).stream()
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
}
