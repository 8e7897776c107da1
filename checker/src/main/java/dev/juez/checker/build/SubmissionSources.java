package dev.juez.checker.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.grouping.ClassmateFiles;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.grouping.SubmittedFiles;
import dev.juez.source.language.Dialects;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.notebook.Notebook;
import dev.juez.source.notebook.NotebookException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * A submission's language and decoded source files.
 *
 * @param folder holds all the files
 * @param main the file with the entry point, or the ready executable
 * @param texts the main file first; none for a binary
 * @param sha256 of the file's bytes, or for several files of their names and hashes
 * @param withheld the files that the program names and may not use, since they may be a classmate's
 */
public record SubmissionSources(
        Language language, Path folder, Path main, List<SourceFile> texts, String sha256, List<String> withheld) {
    private static final int MAX_FILES = 500;
    private static final long MAX_TOTAL_BYTES = 16 << 20;

    public record SourceFile(Path path, String text, Role role) {
        SourceFile withText(String other) {
            return new SourceFile(path, other, role);
        }
    }

    /** Where a file comes from, and its part in the program. */
    public enum Role {
        /** Submitted by the student. */
        SUBMITTED,
        /** Submitted, and defines something that the problem's driver calls. */
        CALLED,
        /** Supplied by the problem. */
        SUPPLIED,
        /** Supplied by the problem, and holds the entry point. */
        DRIVER
    }

    /**
     * Reads a submission's program, for a problem with this setup.
     *
     * @throws CannotRunException if there is none
     */
    public static SubmissionSources read(Submission submission, LanguageCatalog languages, Setup setup) {
        var path = PathNames.absolute(submission.path());
        try {
            var home = submission.home().map(PathNames::absolute);
            SubmissionSources sources;
            if (Files.isDirectory(path)) {
                sources = ofFolder(path, languages, setup);
            } else if (home.isEmpty() || languages.forFile(path).isEmpty() || !Files.isRegularFile(path)) {
                sources = ofFile(path, languages);
            } else {
                sources =
                        home.get().equals(path) ? ofLoose(path, languages) : inHome(path, home.get(), languages, setup);
            }
            var first =
                    sources.texts().stream().map(SourceFile::text).findFirst().orElse("");
            var stated = submission
                    .language()
                    .or(() -> Dialects.declaredIn(sources.main(), first))
                    .flatMap(languages::withId);
            if (stated.isPresent()) {
                return sources.in(stated.get());
            }
            return sources.inOtherLanguage(languages)
                    .filter(other -> other.language().looksLike(first)
                            && !sources.language().looksLike(first))
                    .orElse(sources);
        } catch (NoSuchFileException e) {
            throw CannotRunException.notGraded("vanished", PathNames.nameOf(path));
        } catch (IOException e) {
            throw CannotRunException.notGraded("unreadable", PathNames.nameOf(path));
        }
    }

    /** The same files in the other language that their extension may stand for. */
    public Optional<SubmissionSources> inOtherLanguage(LanguageCatalog languages) {
        return languages
                .secondLanguageOf(main)
                .filter(other -> !other.id().equals(language.id()))
                .map(this::in);
    }

    private SubmissionSources in(Language other) {
        return new SubmissionSources(other, folder, main, texts, sha256, withheld);
    }

    private static SubmissionSources inHome(Path main, Path home, LanguageCatalog languages, Setup setup)
            throws IOException {
        var sourceGrouping = new SourceGrouping(languages);
        var language = languages.forFile(main).orElseThrow();
        var program = sourceGrouping.programsIn(home, SubmittedFiles.files(home)).stream()
                .filter(files -> files.get(0).equals(main))
                .findFirst()
                .orElseGet(() -> sourceGrouping.filesReachedFrom(main, requireNonNull(main.getParent())));
        var files = completed(program, home, languages, setup);
        return of(language, files.size() > 1 ? home : requireNonNull(main.getParent()), files);
    }

    /** Adds to a program the other files of its folder that the problem's driver calls. */
    private static List<Path> completed(List<Path> program, Path home, LanguageCatalog languages, Setup setup)
            throws IOException {
        var language = languages.forFile(program.get(0)).orElseThrow();
        var tests = setup.exercise().unitTests();
        if (tests.isPresent()) {
            return new UnitTestSources(tests.get(), language).completed(program, home, new SourceGrouping(languages));
        }
        var supplied = setup.suppliedTo(language.id());
        return supplied.isEmpty()
                ? program
                : new DriverSourceGrouping(new SourceGrouping(languages), language, home)
                        .addTo(program, new SuppliedCode(supplied.get(), language));
    }

    private static SubmissionSources ofLoose(Path main, LanguageCatalog languages) throws IOException {
        var folder = requireNonNull(main.getParent());
        var loose = new ClassmateFiles(languages);
        var allowed = new SourceGrouping(languages)
                .filesReachedFrom(main, folder).stream()
                        .collect(Collectors.partitioningBy(file -> file.equals(main) || loose.mayUse(main, file)));
        var own = of(languages.forFile(main).orElseThrow(), folder, requireNonNull(allowed.get(true)));
        var withheld = requireNonNull(allowed.get(false)).stream()
                .map(file -> PathNames.nameOf(folder, file))
                .toList();
        return new SubmissionSources(own.language, folder, main, own.texts, own.sha256, withheld);
    }

    /** A program that exists only as a text, such as a language's sample. */
    static SubmissionSources of(Language language, String text) {
        var folder = Path.of("").toAbsolutePath();
        var file = folder.resolve("Sample." + language.extensions().get(0));
        return new SubmissionSources(
                language, folder, file, List.of(new SourceFile(file, text, Role.SUBMITTED)), "", List.of());
    }

    private static SubmissionSources ofFile(Path file, LanguageCatalog languages) throws IOException {
        if (!Files.isRegularFile(file.toRealPath())) {
            throw CannotRunException.notGraded("unreadable", PathNames.nameOf(file));
        }
        var folder = requireNonNull(file.getParent());
        var language = languages.forFile(file);
        if (language.isPresent()) {
            return of(language.get(), folder, new SourceGrouping(languages).filesReachedFrom(file, folder));
        }
        return switch (FileSignature.of(file)) {
            case SCRIPT -> of(languages.executable(), folder, List.of(file));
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

    private static SubmissionSources ofFolder(Path folder, LanguageCatalog languages, Setup setup) throws IOException {
        var files = SubmittedFiles.files(folder);
        var programs = new SourceGrouping(languages).programsIn(folder, files);
        if (programs.isEmpty()) {
            if (files.size() == 1) {
                return ofFile(files.get(0), languages);
            }
            throw CannotRunException.notGraded("no-program", languages.usualExtensions());
        }
        var tested =
                setup.exercise().unitTests().flatMap(tests -> UnitTestSources.mostUsed(tests, programs, languages));
        if (tested.isPresent()) {
            var whole = completed(tested.get(), folder, languages, setup);
            return of(languages.forFile(whole.get(0)).orElseThrow(), folder, whole);
        }
        for (var program : programs) {
            var whole = completed(program, folder, languages, setup);
            if (programs.stream().allMatch(whole::containsAll)) {
                return of(languages.forFile(whole.get(0)).orElseThrow(), folder, whole);
            }
        }
        var chosen = new ArrayList<List<Path>>();
        for (var program : programs) {
            var function = setup.exercise().function();
            var language = languages.forFile(program.get(0)).orElseThrow();
            if (function.isPresent()
                    ? new FunctionSources(of(language, folder, program), function.get())
                            .definingFile()
                            .isPresent()
                    : PathNames.stem(program.get(0)).matches("(?i)main|__main__")) {
                chosen.add(program);
            }
        }
        if (chosen.size() != 1) {
            var names = programs.stream().map(program -> PathNames.nameOf(folder, program.get(0)));
            throw CannotRunException.notGraded("several-programs", names.collect(Collectors.joining(", ")));
        }
        return of(languages.forFile(chosen.get(0).get(0)).orElseThrow(), folder, chosen.get(0));
    }

    private static SubmissionSources of(Language language, Path folder, List<Path> files) throws IOException {
        var texts = new ArrayList<SourceFile>();
        var hashes = new StringJoiner("\n");
        var hash = "";
        long total = 0;
        for (var file : files) {
            long size = Files.size(file);
            boolean notebook = Notebook.isNotebook(PathNames.nameOf(file));
            total += notebook ? 0 : size;
            if (size > (notebook ? Notebook.MAX_BYTES : TextFiles.MAX_BYTES)
                    || total > MAX_TOTAL_BYTES
                    || files.size() > MAX_FILES) {
                throw CannotRunException.notGraded("too-large", PathNames.nameOf(file));
            }
            var bytes = Files.readAllBytes(file);
            var text = notebook
                    ? programOfNotebook(file, bytes)
                    : language.patterns().decode(bytes);
            if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) {
                throw CannotRunException.notGraded("not-text", PathNames.nameOf(file));
            }
            texts.add(new SourceFile(file, text, Role.SUBMITTED));
            hash = Content.of(bytes).sha256();
            hashes.add(hash + " " + PathNames.nameOf(folder, file));
        }
        var sha256 = files.size() == 1 ? hash : Content.of(hashes.toString()).sha256();
        return new SubmissionSources(language, folder, files.get(0), List.copyOf(texts), sha256, List.of());
    }

    private static String programOfNotebook(Path file, byte[] bytes) {
        try {
            var program = Notebook.toProgram(bytes);
            if (program.length() > TextFiles.MAX_BYTES) {
                throw CannotRunException.notGraded("too-large", PathNames.nameOf(file));
            }
            return program;
        } catch (NotebookException e) {
            throw new CannotRunException(
                    Verdict.NOT_GRADED,
                    Reason.of(e.reasonCode(), PathNames.nameOf(file)).withDetail(e.getMessage()));
        }
    }

    /**
     * These sources together with the code that the problem supplies.
     *
     * @throws CannotRunException if the problem does not allow it
     */
    public SubmissionSources prepareFor(Setup setup) {
        if (!setup.languages().isEmpty() && !setup.languages().contains(language.id())) {
            throw CannotRunException.notGraded("language-not-allowed", String.join(", ", setup.languages()));
        }
        var most = setup.codeBytes();
        if (most.isPresent()
                && texts.stream()
                                .mapToLong(file -> file.text().getBytes(UTF_8).length)
                                .sum()
                        > most.get()) {
            throw new CannotRunException(Verdict.CE, Reason.of("code-limit", most.get() >> 10));
        }
        var tests = setup.exercise().unitTests();
        if (tests.isPresent()) {
            return new UnitTestSources(tests.get(), language).joinedTo(this);
        }
        var whole = setup.suppliedTo(language.id())
                .filter(supplied -> !language.isExecutable())
                .map(this::with)
                .orElse(this);
        var called = setup.exercise()
                .function()
                .map(function -> withFiles(new FunctionSources(whole, function).joinedToDriver()))
                .orElse(whole);
        return setup.console() ? ConsoleSources.turnOn(called) : called;
    }

    private SubmissionSources with(Setup.Supplied supplied) {
        return withFiles(new SuppliedCode(supplied, language).joinedTo(texts));
    }

    private SubmissionSources withFiles(List<SourceFile> files) {
        return new SubmissionSources(language, folder, files.get(0).path(), files, sha256, withheld);
    }

    /**
     * Puts this submission's file name into a compiler's message. Equal programs share a build, whose file has a
     * generic name.
     */
    public String withSubmittedFileName(String words) {
        return BuildFolderFiles.withOwnName(words, this);
    }
}
