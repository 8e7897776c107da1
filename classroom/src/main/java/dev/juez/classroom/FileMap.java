package dev.juez.classroom;

import dev.juez.classroom.sheet.Heading;
import dev.juez.classroom.sheet.Sheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The teacher's word on whose each file is, or which problem it is for. */
public record FileMap(List<Line> lines) {
    private static final Heading[] STUDENT = {
        Heading.FULL_NAME, Heading.NAME, Heading.STUDENT_NUMBER, Heading.ID, Heading.LOGIN, Heading.EMAIL
    };

    public FileMap {
        lines = List.copyOf(lines);
    }

    /** What she says of one file, as she typed it: the student, the problem or both. */
    public record Line(String file, Optional<String> student, Optional<String> problem, Place place) {}

    /**
     * The map in a CSV file. A row that holds only a file says nothing, and is left out.
     *
     * @throws BadInputException if it lacks the columns, or a row lacks its file
     */
    public static FileMap read(Path file) {
        var sheet = Sheet.read(file);
        if (!sheet.has(Heading.FILE) || !(sheet.has(STUDENT) || sheet.has(Heading.PROBLEM))) {
            throw sheet.header().error(Message.of("classroom", "map.columns"));
        }
        var lines = new ArrayList<Line>();
        for (var row : sheet.rows()) {
            var student = sheet.text(row, STUDENT)
                    .map(name -> String.join(
                            " ",
                            Stream.concat(
                                            Stream.of(name),
                                            sheet.has(Heading.FULL_NAME)
                                                    ? Stream.<String>empty()
                                                    : sheet
                                                            .texts(row, Heading.SURNAME, Heading.SECOND_SURNAME)
                                                            .stream())
                                    .toList()));
            var problem = sheet.text(row, Heading.PROBLEM);
            if (student.isPresent() || problem.isPresent()) {
                var name = sheet.text(row, Heading.FILE)
                        .orElseThrow(() -> row.error(Message.of("classroom", "map.no-file")));
                lines.add(new Line(name, student, problem, row.place()));
            }
        }
        return new FileMap(lines);
    }
}
