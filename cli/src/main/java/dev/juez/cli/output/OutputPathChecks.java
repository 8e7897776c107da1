package dev.juez.cli.output;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Checks the paths that options name for output, so that a bad one is refused before a long run and not after. */
public final class OutputPathChecks {
    /** Extensions that do not say what a file holds. A file with one may be an earlier output of any kind. */
    private static final Set<String> NEUTRAL_EXTENSIONS = Set.of("", "txt", "tmp", "log", "htm");

    private OutputPathChecks() {}

    /** Refuses a path that cannot be written, or an existing file of another type, as in {@code --json *.cpp}. */
    public static void requireWritableFile(String option, Path file, String extension) {
        var existing = nearestExisting(file);
        if (Files.isDirectory(existing) == Files.exists(file) || !Files.isWritable(existing)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "output.unwritable", option));
        }
        var has = PathNames.extension(file);
        if (Files.isRegularFile(file)
                && file.toFile().length() > 0
                && !has.equals(extension)
                && !NEUTRAL_EXTENSIONS.contains(has)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "output.overwrites", option, extension));
        }
    }

    /** Refuses an option's file if another argument names it too. */
    public static void requireNotNamedTwice(String option, CommandSpec command) {
        if (!(command.findOption(option).getValue() instanceof Path file)) {
            return;
        }
        for (var argument : command.args()) {
            var name = argument instanceof OptionSpec other ? other.longestName() : argument.paramLabel();
            Object value = argument.getValue();
            Stream<?> values = value instanceof List<?> several ? several.stream() : Stream.ofNullable(value);
            if (!name.equals(option) && values.anyMatch(each -> each instanceof Path other && isSame(file, other))) {
                throw new BadInputException(Place.of(file), Message.of("cli", "output.same-file", option, name));
            }
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return PathNames.absolute(one).equals(PathNames.absolute(other));
        }
    }

    /** Refuses a folder that cannot hold files. */
    public static void requireWritableFolder(String option, Path folder) {
        var existing = nearestExisting(folder);
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInputException(Place.of(folder), Message.of("cli", "output.no-folder", option));
        }
    }

    private static Path nearestExisting(Path path) {
        var existing = path.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        return existing;
    }
}
