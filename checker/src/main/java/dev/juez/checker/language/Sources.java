package dev.juez.checker.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Names;
import dev.juez.files.Place;
import dev.juez.files.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
 */
public record Sources(Language language, Path folder, Path main, List<SourceFile> texts, String sha256) {
    private static final int MOST_FILES = 500;
    private static final long MOST_BYTES = 16 << 20;

    /** One file, decoded. */
    public record SourceFile(Path path, String text) {}

    /**
     * The submission's program.
     *
     * @throws Refusal if there is none
     */
    public static Sources read(Submission submission, Languages languages) {
        var path = Names.absolute(submission.path());
        try {
            if (submission.home().isPresent()) {
                var home = Names.absolute(submission.home().get());
                for (var program : new Programs(languages).in(home, SubmittedFiles.files(home))) {
                    if (program.size() > 1 && program.get(0).equals(path)) {
                        return of(languages.of(path).orElseThrow(), home, program);
                    }
                }
            }
            return Files.isDirectory(path) ? ofFolder(path, languages) : ofFile(path, languages);
        } catch (NoSuchFileException e) {
            throw Refusal.notGraded("vanished", Names.of(path));
        } catch (IOException e) {
            throw Refusal.notGraded("unreadable", Names.of(path));
        }
    }

    /** A program of juez's own, which is in no file. */
    static Sources of(Language language, String text) {
        var folder = Path.of("").toAbsolutePath();
        var file = folder.resolve("Sample." + language.extensions().get(0));
        return new Sources(language, folder, file, List.of(new SourceFile(file, text)), "");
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
                        Content.of(file).sha256());
            case FOREIGN -> throw Refusal.notGraded("foreign-binary", Names.of(file));
            case DOCUMENT -> throw Refusal.notGraded("document", Names.of(file));
            case ARCHIVE -> throw Refusal.notGraded("archive", Names.of(file));
            case OTHER -> throw Refusal.notGraded("unknown-language", languages.extensions());
        };
    }

    private static Sources ofFolder(Path folder, Languages languages) throws IOException {
        var files = SubmittedFiles.files(folder);
        var programs = new Programs(languages).in(folder, files);
        if (programs.isEmpty()) {
            if (files.size() == 1) {
                return ofFile(files.get(0), languages);
            }
            throw Refusal.notGraded("no-program", languages.extensions());
        }
        var chosen = programs.size() == 1
                ? programs
                : programs.stream()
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
            var text = Text.decode(bytes);
            if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) {
                throw Refusal.notGraded("not-text", Names.of(file));
            }
            texts.add(new SourceFile(file, text));
            hash = Content.of(bytes).sha256();
            hashes.add(hash + " " + Names.of(folder, file));
        }
        var sha256 = files.size() == 1 ? hash : Content.of(hashes.toString()).sha256();
        return new Sources(language, folder, files.get(0), List.copyOf(texts), sha256);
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
        var beside = requireNonNull(main.getParent());
        var start = supplied.submissionName().isEmpty() ? main : Names.resolve(beside, supplied.submissionName());
        var all = new LinkedHashMap<Path, String>();
        var driver = Optional.of(supplied.code().main())
                .filter(name -> !name.isEmpty())
                .map(name -> Names.resolve(beside, name));
        // A student's file is often called main too, and the driver must not replace it.
        var own = driver.equals(Optional.of(start)) ? Names.resolve(beside, "_" + Names.of(start)) : start;
        driver.ifPresent(path -> all.put(path, ""));
        texts.forEach(file -> all.putIfAbsent(file.path().equals(main) ? own : file.path(), file.text()));
        try {
            supplied.code().files().forEach((name, file) -> {
                if (Programs.isOf(name, language)) {
                    all.put(Names.resolve(beside, name), Text.read(file));
                }
            });
        } catch (BadInputException e) {
            throw new Refusal(
                    Verdict.JE,
                    Reason.of("unreadable-case", e.place().map(Place::toString).orElse("")));
        }
        var files = all.entrySet().stream()
                .map(file -> new SourceFile(file.getKey(), file.getValue()))
                .toList();
        return new Sources(language, folder, files.get(0).path(), files, sha256);
    }

    /** What a compiler said of this program's build, which equal programs share, with this one's file name in it. */
    public String withOwnName(String words) {
        return SourceCopies.withOwnName(words, this);
    }
}
