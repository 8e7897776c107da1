package dev.juez.classroom.layout;

import dev.juez.checker.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One file of a download, or an empty folder.
 *
 * @param name its path in the download, in which a zip is one more folder
 * @param file where its bytes are, unless it is refused
 */
public record Piece(String name, Path file, Optional<Reason> refusal) {
    public List<String> segments() {
        return List.of(name.split("/", -1));
    }

    public String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
