package dev.juez.classroom;

import static dev.juez.classroom.SpreadsheetCsv.asText;
import static java.util.Objects.requireNonNullElse;

import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A gradebook's {@link Ranking} as a CSV file for a spreadsheet. */
public record RankingTable(Gradebook book, Locale locale, DecimalMark mark) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        var ranking = new Ranking(book);
        var header = new ArrayList<>(List.of(word("ranking.place"), word("csv.student"), "ID"));
        book.report().problems().forEach(problem -> header.add(title(ranking.letterOf(problem), problem.maxScore())));
        header.addAll(List.of(title("Total", book.maximum()), word("csv.notes")));
        SpreadsheetCsv.write(
                out, mark, header, ranking.rows().stream().map(this::cells).toList());
    }

    private List<String> cells(Ranking.Row row) {
        var student = row.standing().student();
        var cells = new ArrayList<>(List.of(
                row.place().map(String::valueOf).orElse(""),
                asText(student.name()),
                asText(requireNonNullElse(student.id(), ""))));
        row.standing().grades().forEach(grade -> cells.add(StudentTable.cell(grade.points(), mark)));
        cells.add(StudentTable.cell(row.total(), mark));
        cells.add(row.remark().map(remark -> remark.in(locale)).orElse(""));
        return cells;
    }

    private String word(String key) {
        return Message.of("classroom", key).in(locale);
    }

    private String title(String name, BigDecimal maximum) {
        return asText(StudentTable.title(name, maximum, mark));
    }
}
