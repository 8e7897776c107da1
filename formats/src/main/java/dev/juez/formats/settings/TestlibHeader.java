package dev.juez.formats.settings;

import dev.juez.checker.Code;
import dev.juez.checker.LanguageTable;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds {@code testlib.h} for a program that includes it. juez does not carry a copy. */
public final class TestlibHeader {
    private static final String NAME = "testlib.h";
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*([\"<])testlib\\.h[\">]");

    private TestlibHeader() {}

    /**
     * The same program, with the header if it wants one and has none: the package's, or else the user's.
     *
     * @throws BadInputException if there is none, saying how to supply it
     */
    public static Code addedTo(Code code, Path root) {
        var wanting = code.files().entrySet().stream()
                .filter(file -> PathNames.extension(file.getKey()).matches("cpp|cc|cxx|c\\+\\+|h|hpp"))
                .map(Map.Entry::getValue)
                .filter(file -> INCLUDE.matcher(TextFiles.read(file)).find())
                .findFirst();
        if (wanting.isEmpty() || code.files().keySet().stream().anyMatch(name -> ("/" + name).endsWith("/" + NAME))) {
            return code;
        }
        var settings = LanguageTable.usualFile(System.getenv()).map(file -> file.resolveSibling(NAME));
        return Stream.of(
                        Stream.of("", "files/", "check/", "cor/").map(place -> root.resolve(place + NAME)),
                        settings.stream(),
                        Stream.of("/usr/local/include", "/usr/include").map(place -> Path.of(place, NAME)))
                .flatMap(places -> places)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(header -> code.with(NAME, header))
                .orElseThrow(() -> new BadInputException(
                        Place.of(wanting.get()),
                        Message.of("formats", "testlib.missing", settings.orElse(root.resolve(NAME)))));
    }
}
