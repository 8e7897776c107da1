package dev.juez.files.disk;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Creates, deletes and limits the size of whole folders. */
public final class FolderTrees {
    /** The most files and folders that juez looks through in one folder, with those beneath it. */
    private static final int MOST_ENTRIES = 100_000;

    private FolderTrees() {}

    /** Refuses the folder if the number of entries found in it is over the limit. */
    public static void requireFewEntries(Path folder, long entries) {
        if (entries > MOST_ENTRIES) {
            throw new BadInputException(Place.of(folder), Message.of("files", "folder.too-many", MOST_ENTRIES));
        }
    }

    /** Refuses a folder with too many entries at any depth, such as a whole home. Junk files do not count. */
    public static void requireFewEntries(Path folder) {
        var waiting = new ArrayDeque<>(List.of(folder));
        long entries = 0;
        while (!waiting.isEmpty()) {
            try (var children =
                    Files.newDirectoryStream(waiting.pop(), child -> !JunkFiles.isJunk(PathNames.nameOf(child)))) {
                for (var child : children) {
                    requireFewEntries(folder, ++entries);
                    if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                        waiting.push(child);
                    }
                }
            } catch (IOException | DirectoryIteratorException e) {
                // The code that later reads this folder reports the failure.
            }
        }
    }

    /**
     * Removes a file, or a folder and all in it, if it exists. A link is removed and never followed, and what its
     * owner made unreadable or unwritable is removed too.
     *
     * @throws BadInputException if something cannot be removed
     */
    public static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                unlock(path);
                List<Path> children;
                try (var listing = Files.list(path)) {
                    children = listing.toList();
                }
                children.forEach(FolderTrees::delete);
            } else if (File.separatorChar == '\\' && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                Files.setAttribute(path, "dos:readonly", false);
            }
            Files.deleteIfExists(path);
        } catch (NoSuchFileException e) {
            // Someone else removed it first, which is as good.
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    /** Writes the files of a new folder. */
    @FunctionalInterface
    public interface FolderWriter {
        /** Writes the files into an empty temporary folder, which is then moved into place. */
        void writeInto(Path draft) throws IOException;
    }

    /** Makes a folder with these files, by their relative paths, as {@link #create(Path, Filling)} does. */
    public static void create(Path folder, Map<String, Content> files) {
        create(folder, draft -> {
            for (var file : files.entrySet()) {
                var target = PathNames.resolve(draft, file.getKey());
                Files.createDirectories(requireNonNull(target.getParent()));
                try (var out = new BufferedOutputStream(Files.newOutputStream(target))) {
                    file.getValue().writeTo(out);
                }
            }
        });
    }

    /**
     * Makes a folder, which appears whole or not at all.
     *
     * @throws BadInputException if there is something there already
     */
    public static void create(Path folder, FolderWriter folderWriter) {
        requireVacant(folder);
        var whole = PathNames.absolute(folder);
        // An empty folder is filled rather than replaced, since it may be where the user's shell stands.
        boolean exists = Files.exists(whole);
        try (var staging = TemporaryFolder.stagingIn(exists ? whole : requireNonNull(whole.getParent()))) {
            var draft = Files.createDirectory(staging.newPath());
            folderWriter.writeInto(draft);
            requireVacant(folder);
            staging.uninterrupted(() ->
                    exists ? moveEntries(draft, whole) : Files.move(draft, whole, StandardCopyOption.ATOMIC_MOVE));
        } catch (IOException e) {
            throw BadInputException.ofWriting(folder, e);
        }
    }

    /** Refuses a path that exists, unless it is a folder that holds nothing but juez's own temporary folders. */
    public static void requireVacant(Path folder) {
        var whole = PathNames.absolute(folder);
        var present =
                Files.exists(whole, LinkOption.NOFOLLOW_LINKS) ? whole.toFile().list() : new String[0];
        if (present == null || !Stream.of(present).allMatch(LockedFolder::isLockedFolderName)) {
            throw new BadInputException(Place.of(folder), Message.of("files", "folder.taken"));
        }
    }

    private static Path moveEntries(Path from, Path to) throws IOException {
        var moved = new ArrayList<Path>();
        try (var entries = Files.list(from)) {
            for (var entry : entries.sorted().toList()) {
                moved.add(Files.move(entry, to.resolve(entry.getFileName())));
            }
            return to;
        } catch (IOException e) {
            moved.forEach(FolderTrees::delete);
            throw e;
        }
    }

    private static void unlock(Path folder) throws IOException {
        var posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix != null && !(Files.isReadable(folder) && Files.isWritable(folder) && Files.isExecutable(folder))) {
            posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
    }
}
