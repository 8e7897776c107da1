package dev.juez.formats.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files of one case: {@code X.in}, and {@code X.ans} or {@code X.out} beside it. */
public record CaseFiles(Path input) {
    /** The suffix of the folder whose files are put in a submission's working folder for one case. */
    public static final String ATTACHED = ".files";

    private static final String INPUT = ".in";

    /** The cases beneath a folder, in natural order. */
    public static List<CaseFiles> beneath(Path folder) {
        return among(FolderListing.beneath(folder));
    }

    /** The cases directly in a folder, in natural order. */
    public static List<CaseFiles> in(Path folder) {
        return among(FolderListing.entriesIn(folder, CaseFiles::isInput));
    }

    /** The cases among these files and folders. */
    public static List<CaseFiles> among(List<Path> entries) {
        return withoutAttached(entries).stream()
                .filter(entry -> isInput(FolderListing.nameOf(entry)))
                .filter(entry -> !Files.isDirectory(entry))
                .map(CaseFiles::new)
                .toList();
    }

    private static boolean isInput(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(INPUT);
    }

    /** These entries without the contents of {@code .files} folders, which are never cases. */
    public static List<Path> withoutAttached(List<Path> entries) {
        var attached = entries.stream()
                .filter(entry -> entry.toString().endsWith(ATTACHED))
                .toList();
        return attached.isEmpty()
                ? entries
                : entries.stream()
                        .filter(entry -> attached.stream().noneMatch(entry::startsWith))
                        .toList();
    }

    /** The file beside the input that has this extension, such as {@code ".ans"}. */
    public Path beside(String extension) {
        return input.resolveSibling(withoutExtension(FolderListing.nameOf(input)) + extension);
    }

    /** The case's path from a folder above it, without an extension. */
    public String nameFrom(Path folder) {
        return withoutExtension(FolderListing.relative(folder, input));
    }

    private static String withoutExtension(String name) {
        return name.substring(0, name.length() - INPUT.length());
    }

    /** The files that hold an answer, the one that counts first. */
    public List<Path> answers() {
        return possibleAnswers().filter(Files::isRegularFile).toList();
    }

    /** Where an answer may be. */
    public Stream<Path> possibleAnswers() {
        return Stream.of(".ans", ".ANS", ".out", ".OUT").map(this::beside);
    }

    /** The answer that counts, which must exist. */
    public Path answer() {
        return possibleAnswers().filter(Files::isRegularFile).findFirst().orElseThrow(this::unanswered);
    }

    /** The error for an input with no answer. */
    public BadInputException unanswered() {
        return new BadInputException(
                Place.of(input),
                Message.of(
                        "formats",
                        "case.no-answer",
                        FolderListing.nameOf(beside(".ans")),
                        FolderListing.nameOf(beside(".out"))));
    }

    /** A name in the letters that every judge allows in a file's: {@code Casos pequeños} is {@code casos-pequenos}. */
    public static String portableName(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
    }
}
