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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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

    /**
     * If all the sources in a folder make one program, so that the folder is one person's and not a class's: the files
     * besides the main one, its tests included.
     */
    public Optional<Set<Path>> partsOfOnlyProgram(Path folder) {
        try {
            var sources = SubmittedFiles.files(folder).stream()
                    .filter(file -> languages.forFile(file).isPresent())
                    .toList();
            var mains = sources.stream().filter(sourceGrouping::mayBeProgram).toList();
            return mains.stream()
                    .filter(main -> mains.size() == 1 || !ProgramFileNames.isTest(main))
                    .filter(main -> accountsForAll(main, sources, folder))
                    .filter(main -> mains.size() == 1 || !usesAnotherAnswer(main))
                    .findFirst()
                    .map(main ->
                            sources.stream().filter(file -> !file.equals(main)).collect(Collectors.toSet()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Whether each source is used by the main file, or is a test of what it uses. */
    private boolean accountsForAll(Path main, List<Path> sources, Path folder) {
        var program = sourceGrouping.filesReachedFrom(main, folder);
        return sources.stream()
                .filter(file -> !program.contains(file))
                .allMatch(file -> ProgramFileNames.isTest(file)
                        && (program.size() > 1 || ProgramFileNames.isMain(main))
                        && sourceGrouping.filesReachedFrom(file, folder).stream()
                                .anyMatch(program::contains));
    }

    /**
     * Whether a file uses another that may be a classmate's whole answer. If the file has no entry point itself, any
     * source may be such an answer. If it has one, names such as {@code main} and {@code util} show that both are parts
     * of one program, though the helper may have a self-test.
     */
    public boolean usesAnotherAnswer(Path file) {
        if (languages.forFile(file).isEmpty()) {
            return false;
        }
        var used = sourceGrouping.filesReachedFrom(file, requireNonNull(file.getParent())).stream()
                .skip(1);
        if (!sourceGrouping.mayBeProgram(file)) {
            return used.anyMatch(other -> languages.forFile(other).isPresent() || holdsTheAnswer(other, file));
        }
        return !ProgramFileNames.isMain(file)
                && used.anyMatch(other -> sourceGrouping.mayBeProgram(other) && !ProgramFileNames.isHelper(other));
    }

    /** Whether a header is a whole answer: it has the entry point, or the file that includes it adds no code. */
    private boolean holdsTheAnswer(Path header, Path includer) {
        var language = languages.forFile(includer).orElseThrow();
        var patterns = language.patterns();
        var own = sourceGrouping.code(includer, language);
        return patterns.hasEntryPoint(sourceGrouping.code(header, language))
                || (!patterns.hasEntryPoint(own) && patterns.namesDefined(own).isEmpty());
    }

    /**
     * Whether a student's single file may use another file: only a header in the same folder that is not named after a
     * classmate, and is not a whole answer.
     */
    public boolean mayUse(Path main, Path used) {
        var folder = requireNonNull(main.getParent());
        var headers = languages.forFile(main).map(Language::headers).orElse(List.of());
        if (!folder.equals(used.getParent()) || !headers.contains(PathNames.extension(used))) {
            return false;
        }
        if (stem(used).equals(stem(main))) {
            return true;
        }
        try {
            return !holdsTheAnswer(used, main)
                    && SubmittedFiles.children(folder).stream()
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
