package dev.juez.classroom.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Reads the cells of an OpenDocument spreadsheet, which stores each as it is shown. */
final class OdsSheets {
    private OdsSheets() {}

    static List<CellGrid> read(Path file, Element content) {
        content.select("office|annotation, table|shapes, draw|frame").remove();
        content.select("text|s, text|tab").forEach(space -> space.replaceWith(new TextNode(" ")));
        content.select("text|line-break").forEach(lineBreak -> lineBreak.replaceWith(new TextNode("\n")));
        var hiddenStyles = Set.copyOf(
                content.select("style|style:has(> [table:display=false])").eachAttr("style:name"));
        var workbookSize = new CellGrid.WorkbookSize();
        var grids = new ArrayList<CellGrid>();
        for (var table : content.select("office|spreadsheet > table|table")) {
            if (!hiddenStyles.contains(table.attr("table:style-name"))) {
                var grid = new CellGrid(file, table.attr("table:name"), workbookSize);
                long row = 0;
                for (var cells : table.select("table|table-row")) {
                    int height = repeats(cells, "rows");
                    fill(grid, cells, row, height);
                    row += height;
                }
                grids.add(grid);
            }
        }
        return grids;
    }

    private static void fill(CellGrid grid, Element cells, long row, int height) {
        long column = 0;
        for (var cell : cells.children()) {
            int width = repeats(cell, "columns");
            if (cell.hasAttr("table:formula") && cell.childrenSize() == 0 && !cell.hasAttr("office:value-type")) {
                throw grid.uncalculated(row);
            }
            var text = shown(cell);
            // An empty cell may be repeated to the sheet's last row and column.
            for (long copy = 0; !text.isEmpty() && copy < (long) height * width; copy++) {
                grid.put(row + copy / width, column + copy % width, text);
            }
            column += width;
        }
    }

    private static int repeats(Element element, String direction) {
        var count = element.attr("table:number-" + direction + "-repeated");
        return count.isEmpty() ? 1 : Math.max(1, Integer.parseInt(count));
    }

    private static String shown(Element cell) {
        if (cell.hasAttr("office:date-value")) {
            return CellNumbers.date(cell.attr("office:date-value"));
        }
        var text = cell.children().stream().map(Element::wholeText).collect(Collectors.joining("\n"));
        // The shown text has an id's leading zeros, but may have a long id in scientific notation.
        if (cell.hasAttr("office:value") && text.matches("#*|[\\d.,]+E\\+\\d+")) {
            return CellNumbers.plain(cell.attr("office:value"));
        }
        return text.isEmpty() ? cell.attr("office:string-value") : text;
    }
}
