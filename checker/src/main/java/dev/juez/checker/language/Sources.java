package dev.juez.checker.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.Names;
import dev.juez.files.Text;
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
 * A submission as it was read.
 *
 * @param folder holds all its files
 * @param main the file where it starts, or the ready executable
 * @param texts the main file first; none for a binary
 * @param sha256 of the file's bytes, or for several files of their names and hashes
 * @param withheld the files that it names and may not use, since they may be a classmate's
 */
public record Sources(
        Language language, Path folder, Path main, List<SourceFile> texts, String sha256, List<String> withheld) {
    private static final int MOST_FILES = 500;
    private static final long MOST_BYTES = 16 << 20;

    /** One file, decoded. */
    public record SourceFile(Path path, String text, Role role) {
        SourceFile withText(String other) {
            return new SourceFile(path, other, role);
        }
    }

    /** Whose a file is, and what it is to the rest. */
    public enum Role {
        /** The student's. */
        SUBMITTED,
        /** The student's, and it defines something that the problem's driver calls. */
        CALLED,
        /** The problem's. */
        SUPPLIED,
        /** The problem's, and a program starts in it. */
        DRIVER
    }

    /**
     * The submission's program, for a problem with this setup.
     *
     * @throws Refusal if there is none
     */
    public static Sources read(Submission submission, Languages languages, Setup setup) {
        var path = Names.absolute(submission.path());
        try {
            var home = submission.home().map(Names::absolute);
            Sources sources;
            if (Files.isDirectory(path)) {
                sources = ofFolder(path, languages, setup);
            } else if (home.isEmpty() || languages.of(path).isEmpty() || !Files.isRegularFile(path)) {
                sources = ofFile(path, languages);
            } else {
                sources =
                        home.get().equals(path) ? ofLoose(path, languages) : inHome(path, home.get(), languages, setup);
            }
            var first =
                    sources.texts().stream().map(SourceFile::text).findFirst().orElse("");
            return sources.inOtherLanguage(languages)
                    .filter(other -> other.language().looksLike(first)
                            && !sources.language().looksLike(first))
                    .orElse(sources);
        } catch (NoSuchFileException e) {
            throw Refusal.notGraded("vanished", Names.of(path));
        } catch (IOException e) {
            throw Refusal.notGraded("unreadable", Names.of(path));
        }
    }

    /** The same files in the other language that their extension may stand for. */
    public Optional<Sources> inOtherLanguage(Languages languages) {
        return languages
                .alsoOf(main)
                .filter(other -> !other.id().equals(language.id()))
                .map(other -> new Sources(other, folder, main, texts, sha256, withheld));
    }

    private static Sources inHome(Path main, Path home, Languages languages, Setup setup) throws IOException {
        var programs = new Programs(languages);
        var language = languages.of(main).orElseThrow();
        var program = programs.in(home, SubmittedFiles.files(home)).stream()
                .filter(files -> files.get(0).equals(main))
                .findFirst()
                .orElseGet(() -> programs.startingAt(main, requireNonNull(main.getParent())));
        var files = completed(program, home, languages, setup);
        return of(language, files.size() > 1 ? home : requireNonNull(main.getParent()), files);
    }

    /** With the other files of the folder that the problem's driver calls. */
    private static List<Path> completed(List<Path> program, Path home, Languages languages, Setup setup)
            throws IOException {
        var language = languages.of(program.get(0)).orElseThrow();
        var supplied = setup.suppliedTo(language.id());
        return supplied.isEmpty()
                ? program
                : new CalledFiles(new Programs(languages), language, home)
                        .completing(program, new SuppliedCode(supplied.get(), language));
    }

    private static Sources ofLoose(Path main, Languages languages) throws IOException {
        var folder = requireNonNull(main.getParent());
        var loose = new LooseFiles(languages);
        var allowed = new Programs(languages)
                .startingAt(main, folder).stream()
                        .collect(Collectors.partitioningBy(file -> file.equals(main) || loose.mayUse(main, file)));
        var own = of(languages.of(main).orElseThrow(), folder, requireNonNull(allowed.get(true)));
        var withheld = requireNonNull(allowed.get(false)).stream()
                .map(file -> Names.of(folder, file))
                .toList();
        return new Sources(own.language, folder, main, own.texts, own.sha256, withheld);
    }

    /** A program of juez's own, which is in no file. */
    static Sources of(Language language, String text) {
        var folder = Path.of("").toAbsolutePath();
        var file = folder.resolve("Sample." + language.extensions().get(0));
        return new Sources(language, folder, file, List.of(new SourceFile(file, text, Role.SUBMITTED)), "", List.of());
    }

    private static Sources ofFile(Path file, Languages languages) throws IOException {
        if (!Files.isRegularFile(file.toRealPath())) {
            throw Refusal.notGraded("unreadable", Names.of(file));
        }
        var folder = requireNonNull(file.getParent());
        var language = languages.of(file);
        if (language.isPresent()) {
            return of(language.get(), folder, new Programs(languages).startingAt(file, folder));
        }
        return switch (FileKind.of(file)) {
            case SCRIPT -> of(languages.executable(), folder, List.of(file));
            case NATIVE ->
                new Sources(
                        languages.executable(),
                        folder,
                        file,
                        List.of(),
                        Content.of(file).sha256(),
                        List.of());
            case FOREIGN -> throw Refusal.notGraded("foreign-binary", Names.of(file));
            case DOCUMENT -> throw Refusal.notGraded("document", Names.of(file));
            case ARCHIVE -> throw Refusal.notGraded("archive", Names.of(file));
            case OTHER -> throw Refusal.notGraded("unknown-language", languages.extensions());
        };
    }

    private static Sources ofFolder(Path folder, Languages languages, Setup setup) throws IOException {
        var files = SubmittedFiles.files(folder);
        var programs = new Programs(languages).in(folder, files);
        if (programs.isEmpty()) {
            if (files.size() == 1) {
                return ofFile(files.get(0), languages);
            }
            throw Refusal.notGraded("no-program", languages.extensions());
        }
        for (var program : programs) {
            var whole = completed(program, folder, languages, setup);
            if (programs.stream().allMatch(whole::containsAll)) {
                return of(languages.of(whole.get(0)).orElseThrow(), folder, whole);
            }
        }
        var chosen = programs.stream()
                .filter(program -> Names.stem(program.get(0)).matches("(?i)main|__main__"))
                .toList();
        if (chosen.size() != 1) {
            var names = programs.stream().map(program -> Names.of(folder, program.get(0)));
            throw Refusal.notGraded("several-programs", names.collect(Collectors.joining(", ")));
        }
        return of(languages.of(chosen.get(0).get(0)).orElseThrow(), folder, chosen.get(0));
    }

    private static Sources of(Language language, Path folder, List<Path> files) throws IOException {
        var texts = new ArrayList<SourceFile>();
        var hashes = new StringJoiner("\n");
        var hash = "";
        long total = 0;
        for (var file : files) {
            long size = Files.size(file);
            total += size;
            if (size > Text.MAX_BYTES || total > MOST_BYTES || files.size() > MOST_FILES) {
                throw Refusal.notGraded("too-large", Names.of(file));
            }
            var bytes = Files.readAllBytes(file);
            var text = language.syntax().decode(bytes);
            if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) {
                throw Refusal.notGraded("not-text", Names.of(file));
            }
            texts.add(new SourceFile(file, text, Role.SUBMITTED));
            hash = Content.of(bytes).sha256();
            hashes.add(hash + " " + Names.of(folder, file));
        }
        var sha256 = files.size() == 1 ? hash : Content.of(hashes.toString()).sha256();
        return new Sources(language, folder, files.get(0), List.copyOf(texts), sha256, List.of());
    }

    /**
     * What is built of it for a problem: itself, with what the problem supplies.
     *
     * @throws Refusal if the problem does not allow it
     */
    public Sources under(Setup setup) {
        if (!setup.languages().isEmpty() && !setup.languages().contains(language.id())) {
            throw Refusal.notGraded("language-not-allowed", String.join(", ", setup.languages()));
        }
        var most = setup.codeBytes();
        if (most.isPresent()
                && texts.stream()
                                .mapToLong(file -> file.text().getBytes(UTF_8).length)
                                .sum()
                        > most.get()) {
            throw new Refusal(Verdict.CE, Reason.of("code-limit", most.get() >> 10));
        }
        return setup.suppliedTo(language.id())
                .filter(supplied -> !language.isExecutable())
                .map(this::with)
                .orElse(this);
    }

    private Sources with(Setup.Supplied supplied) {
        var files = new SuppliedCode(supplied, language).joinedTo(texts);
        return new Sources(language, folder, files.get(0).path(), files, sha256, withheld);
    }

    /** What a compiler said of this program's build, which equal programs share, with this one's file name in it. */
    public String withOwnName(String words) {
        return SourceCopies.withOwnName(words, this);
    }
}
