package dev.juez.formats.reading;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.TestlibHeader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a reader the files of a package, both those that its settings name and those that juez must create. */
public record PackageContents(ProblemFolder folder) {
    public Path root() {
        return folder.root();
    }

    /** The first of these that is a file. */
    public Optional<Path> firstFile(String... names) {
        return Stream.of(names).flatMap(name -> find(root(), name).stream()).findFirst();
    }

    /** The file at a path that a package gives, unless there is none or it lies outside. */
    public static Optional<Path> find(Path top, String typed) {
        var file = PathNames.resolve(top, typed.replace('\\', '/').replace('\0', ' '));
        return Optional.of(file)
                .filter(path -> PathNames.absolute(path).startsWith(PathNames.absolute(top)))
                .filter(Files::isRegularFile);
    }

    /** The file at a path that the package gives, which must exist. */
    public Path file(String typed, Place place) {
        return find(root(), typed).orElseThrow(() -> missing(typed, place));
    }

    public static BadInputException missing(String typed, Place place) {
        return new BadInputException(place, Message.of("formats", "package.no-file", typed));
    }

    public static BadInputException unsupported(String what, Place place) {
        return new BadInputException(place, Message.of("formats", "format.unsupported", what));
    }

    /** A source with the headers beside it. */
    public Code program(Path source) {
        return TestlibHeader.addedTo(Code.of(source), root());
    }

    /** A file that lasts as long as the problem is open. */
    public Path temporaryFile(String name, Content content) {
        var file = folder.temporary().newPath().resolve(name);
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (var out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
            return file;
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /**
     * A case's file as a judge stores it, with LF for a lone CR and a final LF. A copy is made only if something
     * changes.
     *
     * @param trimming whether its lines also lose the blanks at their ends
     */
    public Path normalized(Path file, boolean trimming) {
        try {
            return normalize(file, trimming, OutputStream.nullOutputStream())
                    ? temporaryFile(PathNames.nameOf(file), out -> normalize(file, trimming, out))
                    : file;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Writes the normalized text, and returns whether anything changed. */
    private static boolean normalize(Path file, boolean trimming, OutputStream out) throws IOException {
        boolean changed = false;
        int last = '\n';
        var blanks = new ByteArrayOutputStream();
        var kept = new byte[1 << 16];
        try (var in = TestSet.Case.open(file)) {
            for (int count = in.read(kept); count > 0; count = in.read(kept)) {
                int from = 0;
                int end = 0;
                for (int i = 0; i < count; i++) {
                    last = kept[i];
                    if (last == '\r' || last == '\n') {
                        changed |= last == '\r' || end < i || blanks.size() > 0;
                        kept[i] = '\n';
                        if (end < i) {
                            out.write(kept, from, end - from);
                            from = i;
                        }
                        blanks.reset();
                    } else if (trimming && (last == ' ' || last == '\t')) {
                        continue;
                    } else if (blanks.size() > 0) {
                        blanks.writeTo(out);
                        blanks.reset();
                    }
                    end = i + 1;
                }
                out.write(kept, from, end - from);
                blanks.write(kept, end, count - end);
            }
        }
        if (last != '\n' && last != '\r') {
            out.write('\n');
            return true;
        }
        return changed;
    }
}
