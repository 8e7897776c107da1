package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.source.grouping.ClassmateFiles;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.grouping.SubmittedFiles;
import dev.juez.source.language.DialectDetector;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds which files of a submission make its program, and which language they are in. */
public final class SubmissionReader {
    private final LanguageCatalog languages;
    private final SourceGrouping grouping;
    private final Setup setup;

    private SubmissionReader(LanguageCatalog languages, Setup setup) {
        this.languages = languages;
        this.setup = setup;
        grouping = new SourceGrouping(languages);
    }

    /**
     * Reads a submission's program, for a problem with this setup.
     *
     * @throws CannotRunException if there is none
     */
    public static SubmissionSources read(Submission submission, LanguageCatalog languages, Setup setup) {
        var reader = new SubmissionReader(languages, setup);
        var path = PathNames.absolute(submission.path());
        try {
            var sources = reader.programAt(path, submission.home().map(PathNames::absolute));
            return reader.inLikeliestLanguage(sources, submission.language());
        } catch (NoSuchFileException e) {
            throw CannotRunException.notGraded("vanished", PathNames.nameOf(path));
        } catch (IOException e) {
            throw CannotRunException.notGraded("unreadable", PathNames.nameOf(path));
        }
    }

    private SubmissionSources programAt(Path path, Optional<Path> home) throws IOException {
        if (Files.isDirectory(path)) {
            return ofFolder(path);
        }
        if (home.isEmpty() || languages.forFile(path).isEmpty() || !Files.isRegularFile(path)) {
            return ofFile(path);
        }
        return home.get().equals(path) ? amongClassmates(path) : inHome(path, home.get());
    }

    /** A language that the submission or its text states wins. Otherwise the text may show that the extension misleads. */
    private SubmissionSources inLikeliestLanguage(SubmissionSources sources, Optional<String> statedId) {
        var mainText =
                sources.texts().stream().map(SourceFile::text).findFirst().orElse("");
        var stated = statedId.or(() -> DialectDetector.declaredIn(sources.main(), mainText))
                .flatMap(languages::withId);
        if (stated.isPresent()) {
            return sources.inLanguage(stated.get());
        }
        return sources.inOtherLanguage(languages)
                .filter(other -> other.language().looksLike(mainText)
                        && !sources.language().looksLike(mainText))
                .orElse(sources);
    }

    private SubmissionSources ofFolder(Path folder) throws IOException {
        var files = SubmittedFiles.files(folder);
        var programs = grouping.programsIn(folder, files);
        if (!programs.isEmpty()) {
            return load(folder, chooseProgram(programs, folder));
        }
        if (files.size() == 1) {
            return ofFile(files.get(0));
        }
        throw CannotRunException.notGraded("no-program", languages.usualExtensions());
    }

    /** The one that the unit tests use, or else one that takes in all the others, or else the only likely answer. */
    private List<Path> chooseProgram(List<List<Path>> programs, Path folder) throws IOException {
        var tested = setup.exercise()
                .unitTests()
                .flatMap(tests -> UnitTestSources.programUnderTest(tests, programs, languages));
        if (tested.isPresent()) {
            return withCalledFiles(tested.get(), folder);
        }
        for (var program : programs) {
            var whole = withCalledFiles(program, folder);
            if (programs.stream().allMatch(whole::containsAll)) {
                return whole;
            }
        }
        var likely = new ArrayList<List<Path>>();
        for (var program : programs) {
            if (isLikelyAnswer(program, folder)) {
                likely.add(program);
            }
        }
        if (likely.size() != 1) {
            var names = programs.stream().map(program -> PathNames.nameOf(folder, program.get(0)));
            throw CannotRunException.notGraded("several-programs", names.collect(Collectors.joining(", ")));
        }
        return likely.get(0);
    }

    private boolean isLikelyAnswer(List<Path> program, Path folder) throws IOException {
        var function = setup.exercise().function();
        return function.isPresent()
                ? new FunctionSources(load(folder, program), function.get())
                        .definingFile()
                        .isPresent()
                : PathNames.stem(program.get(0)).matches("(?i)main|__main__");
    }

    private SubmissionSources ofFile(Path file) throws IOException {
        if (!Files.isRegularFile(file.toRealPath())) {
            throw CannotRunException.notGraded("unreadable", PathNames.nameOf(file));
        }
        var folder = requireNonNull(file.getParent());
        if (languages.forFile(file).isPresent()) {
            return load(folder, grouping.filesReachedFrom(file, folder));
        }
        return switch (FileSignature.of(file)) {
            case SCRIPT -> SourceFileLoader.load(languages.executable(), folder, List.of(file));
            case NATIVE ->
                new SubmissionSources(
                        languages.executable(),
                        folder,
                        file,
                        List.of(),
                        Content.of(file).sha256(),
                        List.of());
            case FOREIGN -> throw CannotRunException.notGraded("foreign-binary", PathNames.nameOf(file));
            case DOCUMENT -> throw CannotRunException.notGraded("document", PathNames.nameOf(file));
            case ARCHIVE -> throw CannotRunException.notGraded("archive", PathNames.nameOf(file));
            case OTHER -> throw CannotRunException.notGraded("unknown-language", languages.usualExtensions());
        };
    }

    /** A file somewhere in its student's own folder. */
    private SubmissionSources inHome(Path main, Path home) throws IOException {
        var program = grouping.programsIn(home, SubmittedFiles.files(home)).stream()
                .filter(files -> files.get(0).equals(main))
                .findFirst()
                .orElseGet(() -> grouping.filesReachedFrom(main, requireNonNull(main.getParent())));
        var files = withCalledFiles(program, home);
        return load(files.size() > 1 ? home : requireNonNull(main.getParent()), files);
    }

    /** A file in a folder that may also hold other students' files. */
    private SubmissionSources amongClassmates(Path main) throws IOException {
        var folder = requireNonNull(main.getParent());
        var classmates = new ClassmateFiles(languages);
        var allowed = grouping.filesReachedFrom(main, folder).stream()
                .collect(Collectors.partitioningBy(file -> file.equals(main) || classmates.mayUse(main, file)));
        var own = load(folder, requireNonNull(allowed.get(true)));
        var withheld = requireNonNull(allowed.get(false)).stream()
                .map(file -> PathNames.nameOf(folder, file))
                .toList();
        return new SubmissionSources(own.language(), folder, main, own.texts(), own.sha256(), withheld);
    }

    /** Adds to a program the other files of its folder that the problem's driver calls. */
    private List<Path> withCalledFiles(List<Path> program, Path home) throws IOException {
        var language = languageOf(program);
        var tests = setup.exercise().unitTests();
        if (tests.isPresent()) {
            return new UnitTestSources(tests.get(), language).withNeededFiles(program, home, grouping);
        }
        var supplied = setup.suppliedTo(language.id());
        return supplied.isEmpty()
                ? program
                : new DriverSourceGrouping(grouping, language, home)
                        .addTo(program, new SuppliedCode(supplied.get(), language));
    }

    private SubmissionSources load(Path folder, List<Path> program) throws IOException {
        return SourceFileLoader.load(languageOf(program), folder, program);
    }

    private Language languageOf(List<Path> program) {
        return languages.forFile(program.get(0)).orElseThrow();
    }
}
