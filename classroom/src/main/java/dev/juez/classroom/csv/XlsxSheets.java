package dev.juez.classroom.csv;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Reads the cells of an Excel workbook. A formula gives the result that was saved with it. */
final class XlsxSheets {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int LONGEST_FORMAT = 255;

    private final WorkbookFile book;
    private final Element workbook;
    private final List<String> sharedStrings;
    private final List<String> formatByStyle;
    private final LocalDate epoch;

    XlsxSheets(WorkbookFile book, Element workbook) {
        this.book = book;
        this.workbook = workbook;
        sharedStrings = book.part("xl/sharedStrings.xml").stream()
                .flatMap(root -> root.select("*|si").stream())
                .map(XlsxSheets::textOf)
                .toList();
        formatByStyle = book.part("xl/styles.xml").map(XlsxSheets::formatsOf).orElse(List.of());
        epoch = workbook.select("*|workbookPr").attr("date1904").matches("1|true")
                ? LocalDate.of(1904, 1, 1)
                : LocalDate.of(1899, 12, 30);
    }

    List<CellGrid> read() {
        var targets = new HashMap<String, String>();
        book.part("xl/_rels/workbook.xml.rels")
                .orElseThrow(book::unreadable)
                .select("*|Relationship")
                .forEach(link -> targets.put(link.attr("Id"), link.attr("Target")));
        var workbookSize = new CellGrid.WorkbookSize();
        var grids = new ArrayList<CellGrid>();
        for (var sheet : workbook.select("*|sheets > *|sheet")) {
            if (!sheet.attr("state").matches("hidden|veryHidden")) {
                var grid = new CellGrid(book.path(), sheet.attr("name"), workbookSize);
                fill(grid, contentOf(sheet, targets));
                grids.add(grid);
            }
        }
        return grids;
    }

    /** @param targets the paths of the workbook's parts, by the id of the relationship that links to each */
    private Element contentOf(Element sheet, Map<String, String> targets) {
        return sheet.attributes().asList().stream()
                .filter(attribute -> attribute.getKey().endsWith(":id"))
                .map(attribute -> targets.getOrDefault(attribute.getValue(), ""))
                .findFirst()
                .flatMap(target -> book.part(target.startsWith("/") ? target.substring(1) : "xl/" + target))
                .orElseThrow(book::unreadable);
    }

    private void fill(CellGrid grid, Element sheet) {
        long row = -1;
        for (var cells : sheet.select("*|sheetData > *|row")) {
            row = cells.hasAttr("r") ? Integer.parseInt(cells.attr("r")) - 1L : row + 1;
            long column = -1;
            for (var cell : cells.children()) {
                column = cell.hasAttr("r") ? columnOf(cell.attr("r")) : column + 1;
                var value = cell.select("*|v").text();
                if (value.isEmpty()
                        && !cell.attr("t").matches("str|inlineStr")
                        && !cell.select("*|f").isEmpty()) {
                    throw grid.uncalculated(row);
                }
                grid.put(row, column, shown(cell, value));
            }
        }
    }

    /** The column of a reference such as {@code AB12}. */
    private static int columnOf(String reference) {
        return reference
                        .chars()
                        .takeWhile(each -> each >= 'A' && each <= 'Z')
                        .reduce(0, (column, letter) -> Math.multiplyExact(column, 26) + letter - 'A' + 1)
                - 1;
    }

    private String shown(Element cell, String value) {
        if (value.isEmpty()) {
            return textOf(cell);
        }
        int style = cell.hasAttr("s") ? Integer.parseInt(cell.attr("s")) : 0;
        return switch (cell.attr("t")) {
            case "s" -> sharedStrings.get(Integer.parseInt(value));
            case "b" -> value.equals("1") ? "TRUE" : "FALSE";
            case "d" -> CellNumbers.date(value);
            case "", "n" ->
                CellNumbers.formatted(value, style < formatByStyle.size() ? formatByStyle.get(style) : "", epoch);
            default -> value;
        };
    }

    /** Joins a text's runs, without its phonetic guide. */
    private static String textOf(Element holder) {
        holder.select("*|rPh").remove();
        var text = holder.select("*|t").stream().map(Element::wholeText).collect(Collectors.joining());
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private static List<String> formatsOf(Element styles) {
        var custom = new HashMap<String, String>();
        styles.select("*|numFmts > *|numFmt")
                .forEach(format -> custom.put(format.attr("numFmtId"), format.attr("formatCode")));
        custom.values().removeIf(format -> format.length() > LONGEST_FORMAT);
        return styles.select("*|cellXfs > *|xf").stream()
                .map(style -> style.attr("numFmtId"))
                .map(id -> custom.getOrDefault(id, builtInFormat(id)))
                .toList();
    }

    /** A format of the same kind as the one that Excel has under this number. */
    private static String builtInFormat(String id) {
        return id.matches("1[4-9]|2[0-2]|4[5-7]") ? "yyyy-mm-dd" : id.matches("9|10") ? "0%" : "";
    }
}
