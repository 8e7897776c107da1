package dev.juez.files.disk;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks for an optional file, and reports a slightly wrong name that would otherwise be ignored in silence. */
public final class OptionalFile {
    private static final Pattern YAML = Pattern.compile("s?(\\.ya?ml)+(\\.txt)?$");

    private OptionalFile() {}

    /**
     * Whether the file exists.
     *
     * @param nearby other folders in which the user might have put the file
     * @throws BadInputException if the file is missing but a near miss exists, such as {@code Problem.yml} or
     *     {@code input.spec.txt}
     */
    public static boolean exists(Path file, Path... nearby) {
        if (Files.exists(file)) {
            return true;
        }
        var meant = normalizedName(PathNames.nameOf(file));
        for (var folder : Stream.concat(Stream.of(file.resolveSibling("")), Stream.of(nearby))
                .toList()) {
            for (var name :
                    Objects.requireNonNullElse(folder.toAbsolutePath().toFile().list(), new String[0])) {
                if (normalizedName(name).equals(meant)) {
                    throw new BadInputException(
                            Place.of(folder.resolve(name)), Message.of("files", "file.misnamed", file));
                }
            }
        }
        return false;
    }

    private static String normalizedName(String name) {
        var bare =
                name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
        if (bare.endsWith(".spec.txt")) {
            return bare.substring(0, bare.lastIndexOf('.'));
        }
        return bare.contains(".y") ? YAML.matcher(bare).replaceFirst(".yaml") : bare;
    }
}
