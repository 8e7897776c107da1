package dev.juez.checker.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A submission's language and decoded source files, as {@link SubmissionReader} finds them.
 *
 * @param folder holds all the files
 * @param main the file with the entry point, or the ready executable
 * @param texts the main file first; none for a binary
 * @param sha256 of the file's bytes, or for several files of their names and hashes
 * @param withheld the files that the program names and may not use, since they may be a classmate's
 */
public record SubmissionSources(
        Language language, Path folder, Path main, List<SourceFile> texts, String sha256, List<String> withheld) {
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

    /** The same files in the other language that their extension may stand for. */
    public Optional<SubmissionSources> inOtherLanguage(LanguageCatalog languages) {
        return languages
                .secondLanguageOf(main)
                .filter(other -> !other.id().equals(language.id()))
                .map(this::inLanguage);
    }

    SubmissionSources inLanguage(Language other) {
        return new SubmissionSources(other, folder, main, texts, sha256, withheld);
    }

    /** A program that exists only as a text, such as a language's sample. */
    static SubmissionSources of(Language language, String text) {
        var folder = Path.of("").toAbsolutePath();
        var file = folder.resolve("Sample." + language.extensions().get(0));
        return new SubmissionSources(
                language, folder, file, List.of(new SourceFile(file, text, Role.SUBMITTED)), "", List.of());
    }

    /**
     * These sources together with the code that the problem supplies.
     *
     * @throws CannotRunException if the problem does not allow it
     */
    public SubmissionSources prepareFor(Setup setup) {
        requireAllowedBy(setup);
        var tests = setup.exercise().unitTests();
        if (tests.isPresent()) {
            return new UnitTestSources(tests.get(), language).joinedTo(this);
        }
        var whole = setup.suppliedTo(language.id())
                .filter(supplied -> !language.isExecutable())
                .map(this::withSupplied)
                .orElse(this);
        var called = setup.exercise()
                .function()
                .map(function -> withFiles(new FunctionSources(whole, function).joinedToDriver()))
                .orElse(whole);
        return setup.console() ? ConsoleSources.turnOn(called) : called;
    }

    private void requireAllowedBy(Setup setup) {
        if (!setup.languages().isEmpty() && !setup.languages().contains(language.id())) {
            throw CannotRunException.notGraded("language-not-allowed", String.join(", ", setup.languages()));
        }
        var maxBytes = setup.codeBytes();
        if (maxBytes.isPresent() && codeBytes() > maxBytes.get()) {
            throw new CannotRunException(Verdict.CE, Reason.of("code-limit", maxBytes.get() >> 10));
        }
    }

    private long codeBytes() {
        return texts.stream()
                .mapToLong(file -> file.text().getBytes(UTF_8).length)
                .sum();
    }

    private SubmissionSources withSupplied(Setup.Supplied supplied) {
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
