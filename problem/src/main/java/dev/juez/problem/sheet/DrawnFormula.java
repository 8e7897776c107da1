package dev.juez.problem.sheet;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.scilab.forge.jlatexmath.ParseException;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;

/** A formula as a picture that is sharp enough to print. */
final class DrawnFormula {
    private static final float PIXELS_PER_EM = 72;

    /** TeX's letters are smaller than the page's at the same size. */
    private static final double ENLARGEMENT = 1.15;

    /** The width of the page's text, to which a longer formula is shrunk. */
    private static final double LINE_EMS = 48;

    private static final long MAX_PIXELS = 20_000_000;

    /** Commands that read files, or that would change later formulas. */
    private static final Pattern REFUSED = Pattern.compile(
            "\\\\(?:includegraphics|jlm|(?:re)?new(?:command|environment)|Declare|magnification)[a-zA-Z]*");

    /** The library leaves no space between the columns of this environment. */
    private static final Pattern CASES = Pattern.compile("(?s)\\\\begin\\{cases}.*?\\\\end\\{cases}");

    private DrawnFormula() {}

    /** A formula that cannot be drawn is a {@link RuntimeException} with the reason. */
    static String html(String latex, boolean display) throws IOException {
        requireDrawable(latex);
        // With no screen to ask, Java would otherwise look for one.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        var icon = new TeXFormula(inLibraryDialect(latex))
                .createTeXIcon(display ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT, PIXELS_PER_EM);
        icon.setForeground(Color.BLACK);
        int width = Math.max(1, icon.getIconWidth());
        int height = Math.max(1, icon.getIconHeight());
        if ((long) width * height > MAX_PIXELS) {
            throw new ParseException(width + " × " + height);
        }

        double em = Math.min(ENLARGEMENT / PIXELS_PER_EM, LINE_EMS / width);
        return String.format(
                Locale.ROOT,
                "<img alt=\"%s\" style=\"width:%.3fem;height:%.3fem;vertical-align:%.3fem\" src=\"data:image/png;base64,%s\" />",
                SheetHtml.escaped(latex),
                width * em,
                height * em,
                display ? 0 : -icon.getIconDepth() * em,
                Base64.getEncoder().encodeToString(png(icon, width, height)));
    }

    private static void requireDrawable(String latex) {
        var refused = REFUSED.matcher(latex);
        if (refused.find()) {
            throw new ParseException(refused.group());
        }
        var unescaped = latex.replaceAll("\\\\.", "");
        if (unescaped.replace("{", "").length() != unescaped.replace("}", "").length()) {
            throw new ParseException("{ }");
        }
    }

    /** Rewrites what statements commonly use and the library lacks. */
    private static String inLibraryDialect(String latex) {
        var known = latex.replaceAll("\\\\[lr]vert\\b", "|")
                .replace("≤", "\\le ")
                .replace("≥", "\\ge ")
                .replace("≠", "\\ne ")
                .replaceAll("\\\\lt\\b", "<")
                .replaceAll("\\\\gt\\b", ">");
        return CASES.matcher(known)
                .replaceAll(cases -> Matcher.quoteReplacement(cases.group().replace("&", "&\\quad ")));
    }

    private static byte[] png(TeXIcon icon, int width, int height) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        var graphics = image.createGraphics();
        icon.paintIcon(null, graphics, 0, 0);
        graphics.dispose();
        var png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }
}
