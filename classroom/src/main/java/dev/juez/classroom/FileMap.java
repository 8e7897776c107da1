package dev.juez.classroom;

import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvRow;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The teacher's {@code --map} file, which says which student sent a file, or which problem a file is for. */
public record FileMap(List<Line> lines) {
    private static final List<String> COLUMNS = List.of("file", "student", "problem");
    private static final ColumnHeading[] STUDENT = {
        ColumnHeading.FULL_NAME,
        ColumnHeading.NAME,
        ColumnHeading.STUDENT_NUMBER,
        ColumnHeading.ID,
        ColumnHeading.LOGIN,
        ColumnHeading.EMAIL
    };

    public FileMap {
        lines = List.copyOf(lines);
    }

    /** One line of the map, as typed: a file's name, with its student, its problem or both. */
    public record Line(String file, Optional<String> student, Optional<String> problem, Place place) {}

    /**
     * Adds lines to a map's file, or creates it. They override its earlier lines.
     *
     * @throws BadInputException if the file has other columns, which would be lost
     */
    public static void add(Path file, List<Line> added) {
        var lines = new ArrayList<Line>();
        if (Files.exists(file)) {
            lines.addAll(read(file).lines());
            if (CsvSheet.read(file).header().cells().size() > COLUMNS.size()) {
                throw new BadInputException(Place.of(file), Message.of("classroom", "map.other-columns"));
            }
        }
        lines.addAll(added);
        var rows = lines.stream()
                .map(line -> Stream.of(
                                line.file(),
                                line.student().orElse(""),
                                line.problem().orElse(""))
                        // A spreadsheet takes no formula from a cell that starts with a space, and reading drops it.
                        .map(cell -> cell.replaceFirst("^(?=[-=+@].)", " "))
                        .toList())
                .toList();
        AtomicFile.write(file, out -> SpreadsheetCsv.write(out, DecimalMark.POINT, COLUMNS, rows));
    }

    /**
     * Reads a map from a CSV file. Rows that name neither a student nor a problem are skipped.
     *
     * @throws BadInputException if it lacks the columns, or a row lacks its file
     */
    public static FileMap read(Path file) {
        var sheet = CsvSheet.read(file);
        if (!sheet.has(ColumnHeading.FILE) || !(sheet.has(STUDENT) || sheet.has(ColumnHeading.PROBLEM))) {
            throw sheet.header().error(Message.of("classroom", "map.columns"));
        }
        var lines = new ArrayList<Line>();
        for (var row : sheet.rows()) {
            var student = sheet.text(row, STUDENT).map(name -> withSurnames(name, sheet, row));
            var problem = sheet.text(row, ColumnHeading.PROBLEM);
            if (student.isPresent() || problem.isPresent()) {
                var name = sheet.text(row, ColumnHeading.FILE)
                        .orElseThrow(() -> row.error(Message.of("classroom", "map.no-file")));
                lines.add(new Line(name, student, problem, row.place()));
            }
        }
        return new FileMap(lines);
    }

    private static String withSurnames(String name, CsvSheet sheet, CsvRow row) {
        var parts = new ArrayList<>(List.of(name));
        if (!sheet.has(ColumnHeading.FULL_NAME)) {
            parts.addAll(sheet.texts(row, ColumnHeading.SURNAME, ColumnHeading.SECOND_SURNAME));
        }
        return String.join(" ", parts);
    }
}
