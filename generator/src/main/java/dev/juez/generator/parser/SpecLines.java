package dev.juez.generator.parser;

import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines of a spec that are still to be parsed, less blank ones and comments, with their indentation. */
final class SpecLines {
    private static final int MAX_LINES = 500;

    private final Path file;
    private final Deque<LineScanner> lines = new ArrayDeque<>();

    SpecLines(Path file, String text) {
        this.file = file;
        int number = 0;
        for (var content : text.lines().toList()) {
            var line = new LineScanner(content, new Place(file, ++number, 1, content));
            if (line.atEnd()) {
                continue;
            }
            if (lines.size() == MAX_LINES) {
                throw line.error(Message.of("generator", "spec.too-many-lines", MAX_LINES));
            }
            lines.add(line);
        }
    }

    Path file() {
        return file;
    }

    Stream<LineScanner> remaining() {
        return lines.stream();
    }

    LineScanner take() {
        return lines.remove();
    }

    /** The next line, without taking it, if it is indented further than {@code outer}. */
    Optional<LineScanner> peekInside(int outer) {
        return Optional.ofNullable(lines.peek()).filter(next -> next.indent() > outer);
    }

    /** Whether a block whose header is at {@code outer} has another line, which must then be at {@code indent}. */
    boolean blockContinues(int outer, int indent) {
        var next = peekInside(outer);
        if (next.isPresent() && next.get().indent() != indent) {
            throw next.get().error(Message.of("generator", "spec.indentation"));
        }
        return next.isPresent();
    }

    /**
     * Takes the next line, positioned after its first word, if it is as indented as the header and starts with that
     * word.
     */
    Optional<LineScanner> takeContinuation(LineScanner header, String word) {
        var next = lines.peek();
        return next != null && next.indent() == header.indent() && next.take(word)
                ? Optional.of(take())
                : Optional.empty();
    }
}
