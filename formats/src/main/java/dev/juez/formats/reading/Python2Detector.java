package dev.juez.formats.reading;

import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells programs in Python 2, which old packages have and juez lacks, from those in Python 3. */
public final class Python2Detector {
    private static final Pattern FIRST_LINE = Pattern.compile("\\A#!.*(python|pypy)2");
    private static final Pattern IDIOM =
            Pattern.compile("(?m)(^|:)[ \\t]*print[ \\t]+[\\w\"'>]|(?<![\\w.])(raw_input|xrange)\\(");
    private static final Pattern PYTHON_3 = Pattern.compile("\\A#!.*(python|pypy)3|\\b(raw_input|xrange)\\s*=");

    private Python2Detector() {}

    /** Whether a program declares Python 2, by its extension or its first line. */
    public static boolean isDeclaredIn(Path program) {
        return any(program, FIRST_LINE.asPredicate());
    }

    /** Whether a program declares Python 2 or, in a {@code legacy} package, uses syntax that only Python 2 has. */
    public static boolean isUsedIn(Path program, boolean legacy) {
        return isDeclaredIn(program)
                || (legacy
                        && any(
                                program,
                                IDIOM.asPredicate().and(PYTHON_3.asPredicate().negate())));
    }

    private static boolean any(Path program, Predicate<String> telling) {
        return Stream.concat(Stream.of(program), FolderListing.beneath(program).stream())
                .filter(Files::isRegularFile)
                .anyMatch(file -> PathNames.extension(file).equals("py2")
                        || (PathNames.extension(file).equals("py") && telling.test(TextFiles.read(file))));
    }
}
