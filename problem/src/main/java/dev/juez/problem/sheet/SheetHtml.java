package dev.juez.problem.sheet;

import dev.juez.files.Message;
import dev.juez.formats.statement.MarkdownStatement;
import dev.juez.formats.statement.MarkdownToHtml;
import dev.juez.problem.SheetFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One sheet as a section of a page. */
record SheetHtml(Sheet sheet, SheetFormat format) {
    /** Stands for a sample while the Markdown is rendered. It is a private-use character, which no statement has. */
    private static final String SAMPLE_MARK = "\uE002";

    private static final Pattern MARKED_SAMPLE = Pattern.compile("(?:<p>)?" + SAMPLE_MARK + "(\\d+)(?:</p>)?");

    /** The characters that fit in half the page's width. */
    private static final int HALF_WIDTH = 42;

    /** A sample of up to this many lines is not split between pages. */
    private static final int MAX_LINES_KEPT_TOGETHER = 25;

    static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** The letter is empty for a sheet by itself. */
    String section(String letter) {
        var limits = List.of(
                label("time", Message.seconds(sheet.limits().time().toMillis())),
                label("memory", sheet.limits().memoryBytes() >> 20));
        return "<div class=\"sheet\" id=\"problem-" + escaped(letter) + "\" lang=\""
                + escaped(sheet.statement().language()) + "\">\n<div class=\"head\">"
                + (letter.isEmpty() ? "" : "<p class=\"letter\">" + label("problem", letter) + "</p>")
                + "<h1>" + escaped(sheet.title()) + "</h1><p class=\"limits\">" + String.join(" \u00A0·\u00A0 ", limits)
                + "</p></div>\n"
                + sheet.signature()
                        .map(text -> "<div class=\"signature\">" + label("signature") + code(text) + "</div>\n")
                        .orElse("")
                + body() + "</div>\n";
    }

    private String body() {
        var text = sheet.statement().markdown().text().replace(SAMPLE_MARK, "");
        var numbers = IntStream.range(0, sheet.samples().size()).boxed().toList();
        var markdown = new MarkdownStatement(
                        text.replaceFirst("(?iu)\\A\\s*#+ *" + Pattern.quote(sheet.title()) + " *\\n", ""))
                .withSectionsAt(2)
                .withSamples(
                        numbers,
                        label("samples", numbers.size()),
                        some -> some.stream()
                                .map(number -> "\n\n" + SAMPLE_MARK + number + "\n\n")
                                .collect(Collectors.joining()));
        // Punctuation joins its formula, or else a line could break between them.
        var html = MarkdownToHtml.of(markdown, new SheetMedia(sheet, format))
                .replaceAll("</span>([.,;:?!)]+)", "$1</span>")
                .replaceAll("([(¿¡]+)(<span class=\"formula\">)", "$2$1");
        return MARKED_SAMPLE
                .matcher(html)
                .replaceAll(mark -> Matcher.quoteReplacement(sample(Integer.parseInt(mark.group(1)))));
    }

    private String sample(int index) {
        var sample = sheet.samples().get(index);
        var number = sheet.samples().size() == 1 ? "" : " " + (index + 1);
        if (sample instanceof SheetSample.InputOutput pair) {
            return pairTable(label("input") + number, pair.input(), label("output") + number, pair.output());
        }
        if (sample instanceof SheetSample.ExampleCall call) {
            return pairTable(label("call") + number, call.call(), label("result"), call.result());
        }
        var rows = ((SheetSample.Dialogue) sample).turns().stream().map(turn -> switch (turn.speaker()) {
            case JUDGE -> row("td", code(turn.text()), "");
            case PROGRAM -> row("td", "", code(turn.text()));
            case NEXT_PASS -> "<tr><th colspan=\"2\">" + label("next-pass") + "</th></tr>\n";
        });
        return table(" dialogue", row("th", label("judge"), label("program")) + rows.collect(Collectors.joining()));
    }

    /** Side by side, unless a line would then have to be folded. */
    private String pairTable(String leftLabel, String left, String rightLabel, String right) {
        return Stream.concat(left.lines(), right.lines()).allMatch(line -> line.length() <= HALF_WIDTH)
                ? table("", row("th", leftLabel, rightLabel) + row("td", code(left), code(right)))
                : table(
                        "",
                        row("th", leftLabel) + row("td", code(left)) + row("th", rightLabel) + row("td", code(right)));
    }

    private static String table(String classes, String rows) {
        return "<table class=\"sample" + classes + (rows.lines().count() <= MAX_LINES_KEPT_TOGETHER ? " short" : "")
                + "\">" + rows + "</table>\n";
    }

    private static String row(String tag, String... cells) {
        return Stream.of(cells)
                .map(cell -> "<" + tag + ">" + cell + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }

    /** Inside {@code code}, since a browser drops an empty first line of a bare {@code pre}. */
    private static String code(String text) {
        return "<pre><code>" + escaped(text.replaceFirst("\n\\z", "")) + "</code></pre>";
    }

    private String label(String key, Object... arguments) {
        return escaped(Message.of("problem", "sheet." + key, arguments).in(sheet.locale()));
    }
}
