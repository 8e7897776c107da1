package dev.juez.formats.reading;

import dev.juez.formats.folder.FolderListing;
import dev.juez.source.language.DialectDetector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a package's programs that are in an older language than their extension says, such as Python 2. */
public final class ProgramDialect {
    private ProgramDialect() {}

    /** The id of the language that a file or folder declares or, in a {@code legacy} package, shows by its syntax. */
    public static Optional<String> of(Path program, boolean legacy) {
        return Stream.concat(Stream.of(program), FolderListing.beneath(program).stream())
                .filter(Files::isRegularFile)
                .flatMap(file -> DialectDetector.usedIn(file, legacy).stream())
                .findFirst();
    }
}
