package dev.juez.cli.terminal;

import dev.juez.checker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Rows of text in aligned columns, leaving out any column that has nothing under its heading. */
public final class TextTable {
    private static final int MAX_ALIGNED_WIDTH = 48;

    private final Console console;
    private final List<List<Cell>> rows = new ArrayList<>();

    /** One cell, whose text is sanitized. A column with numbers is aligned to the right. */
    public record Cell(String text, Optional<Colour> colour, boolean number) {
        public Cell {
            text = Console.sanitize(text);
        }

        public static Cell of(String text) {
            return new Cell(text, Optional.empty(), false);
        }

        public static Cell of(Verdict verdict) {
            return new Cell(verdict.name(), Optional.of(Colour.of(verdict)), false);
        }

        public static Cell number(String text) {
            return new Cell(text, Optional.empty(), true);
        }

        /** The width on screen. A combining accent, as macOS uses in file names, takes no room. */
        int width() {
            return (int) text.codePoints()
                    .filter(each -> Character.getType(each) != Character.NON_SPACING_MARK)
                    .count();
        }
    }

    public TextTable(Console console, String... headingKeys) {
        this(console, Stream.of(headingKeys).map(key -> console.text(key)).toList());
    }

    /** A table whose headings are already translated. */
    public TextTable(Console console, List<String> headings) {
        this.console = console;
        rows.add(headings.stream()
                .map(text -> new Cell(text, Optional.of(Colour.BOLD).filter(bold -> !text.isEmpty()), false))
                .toList());
    }

    public void add(Cell... cells) {
        rows.add(List.of(cells));
    }

    public void print() {
        var lines = rows.stream().map(row -> new StringBuilder()).toList();
        for (int index = 0; index < rows.get(0).size(); index++) {
            int at = index;
            var column = rows.stream().map(row -> row.get(at)).toList();
            if (column.stream().skip(1).allMatch(cell -> cell.text().isEmpty())) {
                continue;
            }
            int width = Math.min(
                    MAX_ALIGNED_WIDTH,
                    column.stream().mapToInt(Cell::width).max().orElseThrow());
            boolean figures = column.stream().anyMatch(Cell::number);
            for (int row = 0; row < rows.size(); row++) {
                var cell = column.get(row);
                var text = cell.colour()
                        .map(colour -> console.paint(colour, cell.text()))
                        .orElse(cell.text());
                var padding = " ".repeat(Math.max(0, width - cell.width()));
                lines.get(row).append(figures ? padding + text : text + padding).append("  ");
            }
        }
        lines.forEach(line -> console.print(line.toString().stripTrailing()));
    }
}
