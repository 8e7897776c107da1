package dev.juez.classroom.layout;

import dev.juez.checker.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One file of a download, or an empty folder.
 *
 * @param name the path in the download, where a nested zip counts as a folder
 * @param file where the bytes are on disk, unless the file was refused
 */
public record DownloadedFile(String name, Path file, Optional<Reason> refusal) {
    public List<String> segments() {
        return List.of(name.split("/", -1));
    }

    public String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
