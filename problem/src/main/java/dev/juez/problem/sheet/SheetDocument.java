package dev.juez.problem.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.SheetFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;

/** A whole file: one sheet, or a booklet of several behind a cover. */
public final class SheetDocument {
    private SheetDocument() {}

    public static Content single(Sheet sheet, SheetFormat format, Progress progress) {
        return document(sheet.title(), sheet.locale(), new SheetHtml(sheet, format).section(""), format, progress);
    }

    /** The sheets are given by their letters, in order. */
    public static Content booklet(
            String title, Map<String, Sheet> sheets, SheetFormat format, Locale locale, Progress progress) {
        var body = new StringBuilder("<div class=\"cover\"><h1>" + SheetHtml.escaped(title) + "</h1><p class=\"count\">"
                + Message.of("problem", "sheet.count", sheets.size()).in(locale) + "</p>\n<table class=\"contents\">");
        sheets.forEach((letter, sheet) ->
                body.append("""
                <tr><th>%1$s</th><td><a href="#problem-%1$s">%2$s</a></td><td class="page"><a href="#problem-%1$s"></a></td></tr>
                """.formatted(SheetHtml.escaped(letter), SheetHtml.escaped(sheet.title()))));
        body.append("</table></div>\n<div class=\"running\">" + SheetHtml.escaped(title) + "</div>\n");
        sheets.forEach((letter, sheet) ->
                body.append("<div class=\"new-page\">" + new SheetHtml(sheet, format).section(letter) + "</div>"));
        return document(title, locale, body.toString(), format, progress);
    }

    private static Content document(String title, Locale locale, String body, SheetFormat format, Progress progress) {
        var page = """
                <!DOCTYPE html>
                <html lang="%s"><head><meta charset="utf-8" />
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>%s</title><style>
                %s</style></head><body>
                %s</body></html>
                """.formatted(locale.toLanguageTag(), SheetHtml.escaped(title), style(), body);
        // The PDF is made from the page as XML, which has no control characters. It does not join a letter and its
        // accent.
        var clean = Normalizer.normalize(page, Normalizer.Form.NFC)
                .replaceAll("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]", "\uFFFD");
        return format == SheetFormat.HTML ? Content.of(clean) : Content.of(PdfPrinter.print(clean, progress));
    }

    private static String style() {
        try (var in = SheetDocument.class.getResourceAsStream("sheet.css")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
