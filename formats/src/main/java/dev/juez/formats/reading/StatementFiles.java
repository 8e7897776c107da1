package dev.juez.formats.reading;

import static java.util.Objects.requireNonNullElse;

import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A package's statements, the files that go with them, and its title. */
public final class StatementFiles {
    private static final Pattern NAME = Pattern.compile("problem(?:\\.([\\w-]+))?\\.(md|tex|pdf|html)");
    private static final List<String> FOLDERS = List.of("statement", "problem_statement");

    private StatementFiles() {}

    /** DOMjudge has its one statement at the root, which counts where the usual folders have none. */
    public static List<PackageExtras.Statement> findIn(ProblemFolder folder) {
        var statements = new ArrayList<PackageExtras.Statement>();
        for (var place : List.of(FOLDERS.get(0), FOLDERS.get(1), "")) {
            for (var file :
                    statements.isEmpty() ? FolderListing.entriesIn(folder.root().resolve(place)) : List.<Path>of()) {
                var name = NAME.matcher(FolderListing.nameOf(file));
                if (name.matches() && Files.isRegularFile(file)) {
                    statements.add(
                            new PackageExtras.Statement(requireNonNullElse(name.group(1), "en"), name.group(2), file));
                }
            }
        }
        return statements;
    }

    /** What lies beside the statements, and all of {@code attachments/}, each by its path in its folder. */
    public static Map<String, Path> attachments(ProblemFolder folder) {
        var files = new TreeMap<String, Path>();
        for (var name : List.of(FOLDERS.get(0), FOLDERS.get(1), "attachments")) {
            var place = folder.root().resolve(name);
            FolderListing.beneath(place).stream()
                    .filter(Files::isRegularFile)
                    .filter(file ->
                            !NAME.matcher(FolderListing.relative(place, file)).matches())
                    .forEach(file -> files.putIfAbsent(FolderListing.relative(place, file), file));
        }
        return files;
    }
}
