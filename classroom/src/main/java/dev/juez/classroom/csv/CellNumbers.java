package dev.juez.classroom.csv;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes a number of a workbook as text. */
final class CellNumbers {
    /** Spreadsheets keep 15 digits; what follows is noise from binary fractions. */
    private static final MathContext PRECISION = new MathContext(15);

    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^\\]]*]|[_*].");
    private static final Pattern DIGIT_MASK = Pattern.compile("(\"[^\"0]*\"|\\\\[^0]|[-0 ])++");
    private static final int SECONDS_A_DAY = 86_400;
    private static final int LAST_DAY = 2_958_465;

    private CellNumbers() {}

    /** A number too long to be exact keeps its exponent, so that a roster can tell that an id was rounded. */
    static String plain(String value) {
        var number =
                BigDecimal.valueOf(Double.parseDouble(value)).round(PRECISION).stripTrailingZeros();
        return number.precision() - number.scale() > PRECISION.getPrecision()
                ? number.toString()
                : number.toPlainString();
    }

    /**
     * Applies what an Excel number format changes in meaning: dates, percentages and leading zeros.
     *
     * @param epoch the date of day 0
     */
    static String formatted(String value, String format, LocalDate epoch) {
        var section = format.split(";", -1)[0];
        var codes = LITERAL.matcher(section).replaceAll("").toLowerCase(Locale.ROOT);
        double number = Double.parseDouble(value);
        if (codes.matches("[^0#]*[dmyhs][^#]*") && !codes.contains("general") && number >= 0 && number <= LAST_DAY) {
            var time = epoch.atStartOfDay().plusSeconds(Math.round(number * SECONDS_A_DAY));
            return number < 1 ? time.toLocalTime().toString() : date(time.toString());
        }
        if (codes.contains("%")) {
            return plain(String.valueOf(number * 100)) + "%";
        }
        var text = plain(value);
        return text.matches("\\d+")
                        && codes.contains("0")
                        && DIGIT_MASK.matcher(section).matches()
                ? masked(text, section.replaceAll("[\"\\\\]", ""))
                : text;
    }

    /** An ISO date and time, without the parts that are zero. */
    static String date(String iso) {
        return iso.replaceFirst("(T\\d\\d:\\d\\d):00$", "$1")
                .replaceFirst("T00:00$", "")
                .replace('T', ' ');
    }

    /** Puts the digits in place of the mask's zeros, from the right. */
    private static String masked(String digits, String mask) {
        var text = new StringBuilder(mask);
        int left = digits.length();
        for (int at = mask.lastIndexOf('0'); at >= 0 && left > 0; at = mask.lastIndexOf('0', at - 1)) {
            text.setCharAt(at, digits.charAt(--left));
        }
        return text.insert(mask.indexOf('0'), digits.substring(0, left)).toString();
    }
}
