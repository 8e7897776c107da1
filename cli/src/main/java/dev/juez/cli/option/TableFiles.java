package dev.juez.cli.option;

import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.Worksheet;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code --csv} and {@code --decimal} mean in every command that has them. */
final class TableFiles {
    private static final List<String> MARKS = List.of("point", "comma");

    private TableFiles() {}

    static boolean isWorkbook(Path file) {
        return PathNames.extension(file).equals("xlsx");
    }

    /** Rejects a file that cannot be written, or whose name promises a format that juez does not write. */
    static void requireWritable(Path file) {
        OutputPathChecks.requireWritableFile("--csv", file, isWorkbook(file) ? "xlsx" : "csv");
        if (PathNames.extension(file).matches("xls|ods")) {
            throw new BadInputException(Place.of(file), Message.of("cli", "csv.other-format"));
        }
    }

    /** A platform's worksheet must not be replaced by juez's own table. */
    static void requireNotWorksheet(Path file) {
        if (Files.isRegularFile(file) && Worksheet.isWorksheet(file)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "csv.is-worksheet"));
        }
    }

    /** @param table a file that the mark would apply to; null if none is written */
    static void validateDecimal(@Nullable String decimal, @Nullable Path table) {
        requireWith("--decimal", decimal, "--csv", table);
        if (decimal != null) {
            OptionChecks.requireOneOf("--decimal", decimal, MARKS);
        }
    }

    static void requireWith(String option, @Nullable Object value, String needed, @Nullable Object neededValue) {
        if (value != null && neededValue == null) {
            throw new BadInputException(Message.of("cli", "csv.needs", option, needed));
        }
    }

    static Optional<DecimalMark> statedMark(@Nullable String decimal) {
        return Optional.ofNullable(decimal).map(name -> DecimalMark.valueOf(name.toUpperCase(Locale.ROOT)));
    }

    /** The stated mark, or else that of the user's region. */
    static DecimalMark mark(@Nullable String decimal, Console console) {
        return statedMark(decimal).orElseGet(() -> RegionalDecimalMark.fromEnvironment(console.environment()));
    }
}
