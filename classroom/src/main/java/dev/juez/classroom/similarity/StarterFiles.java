package dev.juez.classroom.similarity;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.source.notebook.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the starter code that the teacher handed out. */
public final class StarterFiles {
    private static final int MOST_FILES = 1000;
    private static final int LARGEST_BYTES = 256 << 10;

    private final Path root;
    private final List<String> texts = new ArrayList<>();
    private int seen;

    private StarterFiles(Path root) {
        this.root = root;
    }

    /** The text of a file, or of each file in a folder that is not hidden, binary or too large to be a source. */
    public static List<String> read(Path path) {
        var files = new StarterFiles(path);
        files.add(path);
        if (files.texts.isEmpty()) {
            throw new BadInputException(
                    Place.of(path), Message.of("classroom", "starter.no-code", LARGEST_BYTES >> 10));
        }
        return files.texts;
    }

    private void add(Path path) {
        if (++seen > MOST_FILES) {
            throw new BadInputException(Place.of(root), Message.of("classroom", "starter.too-many", MOST_FILES));
        }
        try {
            if (Files.isDirectory(path)) {
                try (var children = Files.list(path)) {
                    children.filter(child -> !child.getFileName().toString().startsWith("."))
                            .filter(child ->
                                    Files.isRegularFile(child) || Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                            .sorted()
                            .forEach(this::add);
                }
            } else if (Files.size(path) <= LARGEST_BYTES) {
                var text = Notebook.codeIn(path);
                if (!text.isBlank() && text.indexOf('\0') < 0) {
                    texts.add(text);
                }
            }
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }
}
