package dev.juez.source.grouping;

import dev.juez.files.disk.JunkFiles;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lists a folder in natural order, without the junk files that operating systems and tools leave. */
public final class SubmittedFiles {
    private SubmittedFiles() {}

    /** The files and folders directly in a folder. */
    public static List<Path> children(Path folder) throws IOException {
        try (var listing = Files.list(folder)) {
            return listing.map(child -> Map.entry(PathNames.nameOf(child), child))
                    .filter(child -> !JunkFiles.isJunk(child.getKey()))
                    .sorted(Map.Entry.comparingByKey(NaturalOrder::compare))
                    .map(Map.Entry::getValue)
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e);
        }
    }

    /** A folder's files, at any depth. A link to a folder is listed, and not followed. */
    public static List<Path> files(Path folder) throws IOException {
        var files = new ArrayList<Path>();
        for (var child : children(folder)) {
            files.addAll(Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS) ? files(child) : List.of(child));
        }
        return files;
    }
}
