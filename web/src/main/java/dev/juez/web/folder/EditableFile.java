package dev.juez.web.folder;

import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;

/** A text file that the page edits, and that other tabs and programs may edit too. */
public record EditableFile(Path path) {
    /** Held from reading a file to replacing it, so that two requests cannot undo each other. */
    public static final Object WRITING = new Object();

    /** Empty text for a file that does not exist. */
    public String read() {
        return Files.exists(path) ? TextFiles.read(path) : "";
    }

    /**
     * Replaces the text, unless it is no longer the one that the page started from.
     *
     * @param version the SHA-256 of that text
     */
    public void replace(String version, String text) {
        synchronized (WRITING) {
            var present = read();
            if (present.equals(text) && Files.exists(path)) {
                return;
            } else if (!Content.sha256(present).equals(version)) {
                throw new EditConflictException();
            }
            AtomicFile.write(path, Content.of(text));
        }
    }

    /** Removes the file. A folder is left alone. */
    public void delete() {
        if (!Files.isDirectory(path)) {
            FolderTrees.delete(path);
        }
    }
}
