package dev.juez.source.grouping;

import static java.util.Objects.requireNonNull;

import dev.juez.files.path.PathNames;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * In a folder where each student has one file, keeps a program from using a classmate's file. Paths must be absolute
 * and normalized.
 */
public final class ClassmateFiles {
    private final LanguageCatalog languages;
    private final SourceGrouping sourceGrouping;

    public ClassmateFiles(LanguageCatalog languages) {
        this.languages = languages;
        sourceGrouping = new SourceGrouping(languages);
    }

    /** Whether all the sources in a folder make one program, so that it is one person's and not a class's. */
    public boolean isOneProgram(Path folder) {
        try {
            var sources = SubmittedFiles.files(folder).stream()
                    .filter(file -> languages.forFile(file).isPresent())
                    .toList();
            var mains = sources.stream()
                    .filter(sourceGrouping::mayBeProgram)
                    .limit(2)
                    .toList();
            return mains.size() == 1
                    && sourceGrouping.filesReachedFrom(mains.get(0), folder).containsAll(sources);
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Whether a file uses another that may be a classmate's whole answer. If the file has no entry point itself, any
     * source may be such an answer.
     */
    public boolean usesAnotherAnswer(Path file) {
        return languages.forFile(file).isPresent()
                && sourceGrouping.filesReachedFrom(file, requireNonNull(file.getParent())).stream()
                        .skip(1)
                        .anyMatch(used -> sourceGrouping.mayBeProgram(used)
                                || (languages.forFile(used).isPresent() && !sourceGrouping.mayBeProgram(file)));
    }

    /**
     * Whether a student's single file may use another file: only a header in the same folder that is not named after a
     * classmate.
     */
    public boolean mayUse(Path main, Path used) {
        var folder = requireNonNull(main.getParent());
        var headers = languages.forFile(main).map(Language::headers).orElse(List.of());
        if (!folder.equals(used.getParent()) || !headers.contains(PathNames.extension(used))) {
            return false;
        }
        try {
            return stem(used).equals(stem(main))
                    || SubmittedFiles.children(folder).stream()
                            .filter(other -> languages.forFile(other).isPresent() || Files.isDirectory(other))
                            .filter(other -> !other.equals(main))
                            .noneMatch(other -> (stem(used) + "_").startsWith(stem(other) + "_"));
        } catch (IOException e) {
            return false;
        }
    }

    private static String stem(Path file) {
        return PathNames.stem(file).toLowerCase(Locale.ROOT).replaceAll("[-. ]", "_");
    }
}
