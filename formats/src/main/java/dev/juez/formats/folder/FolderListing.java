package dev.juez.formats.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The entries of folders in natural order, without what editors and systems hide there. */
public final class FolderListing {
    private FolderListing() {}

    /** What is directly in a folder; nothing if there is no such folder. */
    public static List<Path> entriesIn(Path folder) {
        return entriesIn(folder, name -> true);
    }

    /** The entries of a folder whose names pass a test. */
    public static List<Path> entriesIn(Path folder, Predicate<String> wanted) {
        record Named(String name, Path path) {}
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var entries = Files.newDirectoryStream(folder)) {
            var found = new ArrayList<Named>();
            for (var entry : entries) {
                var name = nameOf(entry);
                if (!name.startsWith(".") && !name.equals("__MACOSX") && wanted.test(name)) {
                    found.add(new Named(name, entry));
                    FolderTrees.requireFewEntries(folder, found.size());
                }
            }
            found.sort((a, b) -> NaturalOrder.compare(a.name(), b.name()));
            return found.stream().map(Named::path).toList();
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    /** The folders directly in a folder. */
    public static List<Path> foldersIn(Path folder) {
        return entriesIn(folder).stream().filter(Files::isDirectory).toList();
    }

    /** Every file and folder beneath a folder, through links too, each folder just before what it holds. */
    public static List<Path> beneath(Path folder) {
        var found = new ArrayList<Path>();
        for (var entry : entriesIn(folder)) {
            found.add(entry);
            if (Files.isDirectory(entry)) {
                refuseLoop(entry);
                found.addAll(beneath(entry));
                FolderTrees.requireFewEntries(folder, found.size());
            }
        }
        return found;
    }

    private static void refuseLoop(Path folder) {
        try {
            if (Files.isSymbolicLink(folder)
                    && folder.resolveSibling(".").toRealPath().startsWith(folder.toRealPath())) {
                throw new BadInputException(Place.of(folder), Message.of("formats", "folder.loop"));
            }
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    /** The last part of a path. */
    public static String nameOf(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    /** The path from a folder to something beneath it, with forward slashes on every system. */
    public static String relative(Path folder, Path file) {
        return PathNames.absolute(folder)
                .relativize(PathNames.absolute(file))
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Whether a file among a problem's programs is a note, a header or a build product, and so not a program. */
    public static boolean isNoProgram(String name) {
        return name.matches("(?i)(\\.|readme|leeme).*|__pycache__|.*\\.(md|txt|class|o|yaml|h|hpp|spec)");
    }
}
