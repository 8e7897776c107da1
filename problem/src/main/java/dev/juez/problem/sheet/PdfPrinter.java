package dev.juez.problem.sheet;

import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Lays a page out as a PDF, with the fonts that juez carries. */
final class PdfPrinter {
    /** Held here because the logging system forgets the level of a logger that nothing refers to. */
    private static final Logger PDFBOX_LOG = Logger.getLogger("org.apache");

    private static final int REGULAR = 400;
    private static final int BOLD = 700;

    private PdfPrinter() {}

    static byte[] print(String page, Progress progress) {
        XRLog.setLoggingEnabled(false);
        PDFBOX_LOG.setLevel(Level.OFF);
        var pdf = new ByteArrayOutputStream();
        try {
            warnOfMissingCharacters(page, progress);
            new PdfRendererBuilder()
                    .useFont(() -> font("Serif"), "DejaVu Serif", REGULAR, FontStyle.NORMAL, true)
                    .useFont(() -> font("Serif-Bold"), "DejaVu Serif", BOLD, FontStyle.NORMAL, true)
                    .useFont(() -> font("Serif-Italic"), "DejaVu Serif", REGULAR, FontStyle.ITALIC, true)
                    .useFont(() -> font("Serif-BoldItalic"), "DejaVu Serif", BOLD, FontStyle.ITALIC, true)
                    .useFont(() -> font("Sans"), "DejaVu Sans", REGULAR, FontStyle.NORMAL, true)
                    .useFont(() -> font("Sans-Bold"), "DejaVu Sans", BOLD, FontStyle.NORMAL, true)
                    .useFont(() -> font("SansMono"), "DejaVu Sans Mono", REGULAR, FontStyle.NORMAL, true)
                    // The families after DejaVu are for browsers. Here they would load the machine's fonts.
                    .withHtmlContent(page.replaceAll("/\\* browsers \\*/[^;]*", ""), null)
                    .toStream(pdf)
                    .run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return pdf.toByteArray();
    }

    private static void warnOfMissingCharacters(String page, Progress progress) throws IOException {
        var missing =
                new TreeSet<>(page.codePoints().filter(c -> c > 0xFF).boxed().toList());
        try (var in = font("Sans");
                var font = new TTFParser().parse(new RandomAccessReadBuffer(in))) {
            var glyphs = font.getUnicodeCmapLookup();
            missing.removeIf(c -> glyphs.getGlyphId(c) != 0);
        }
        if (!missing.isEmpty()) {
            progress.warn(Message.of(
                    "problem",
                    "sheet.missing-characters",
                    missing.stream().limit(10).map(c -> Character.toString(c)).toList()));
        }
    }

    private static InputStream font(String name) {
        return PdfPrinter.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVu" + name + ".ttf");
    }
}
