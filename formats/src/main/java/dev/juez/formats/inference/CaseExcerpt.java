package dev.juez.formats.inference;

import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The start of a case's input and of its answer. */
record CaseExcerpt(String input, String answer) {
    private static final int BYTES_READ = 1 << 10;

    /** Empty if a file cannot be read; grading reports that. */
    static Optional<CaseExcerpt> read(Path input, Path answer) {
        try {
            return Optional.of(new CaseExcerpt(startOf(input), startOf(answer)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The start of a file, cut at a line end if possible so that no line seems shorter than it is. */
    private static String startOf(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            var text = TextFiles.decode(in.readNBytes(BYTES_READ));
            int lastLineEnd = text.lastIndexOf('\n');
            return in.read() >= 0 && lastLineEnd > text.length() / 2 ? text.substring(0, lastLineEnd) : text;
        }
    }
}
