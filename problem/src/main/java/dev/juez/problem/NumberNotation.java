package dev.juez.problem;

import dev.juez.files.Message;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Numbers as a statement would write them: {@code 10^18}, {@code 2*10^5}, {@code 10^9+7}, {@code 2^31-1}. */
final class NumberNotation {
    private static final int FEWEST_ZEROS = 4;
    private static final BigInteger LEAST_ROUNDED = BigInteger.valueOf(999_900);
    private static final BigInteger MOST_OFF = BigInteger.valueOf(99);
    private static final int LEAST_POWER_OF_TWO = 30;
    private static final int LONGEST = 24;
    private static final int SHOWN_EACH_END = 6;

    private NumberNotation() {}

    /** The number exactly or, if there is no short way to write that, its two ends and its length. */
    static Message format(BigDecimal number) {
        boolean whole = number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0;
        var text = whole
                ? signed(number.toBigInteger())
                : number.stripTrailingZeros().toPlainString();
        if (text.length() <= LONGEST) {
            return Message.of("problem", "figure.whole", text);
        }
        return Message.of(
                "problem",
                "figure.cut",
                text.substring(0, SHOWN_EACH_END),
                text.substring(text.length() - SHOWN_EACH_END),
                text.chars().filter(Character::isDigit).count());
    }

    private static String signed(BigInteger number) {
        var size = number.abs();
        var sign = number.signum() < 0 ? "-" : "";
        var digits = size.toString();
        int significant = digits.length();
        while (significant > 1 && digits.charAt(significant - 1) == '0') {
            significant--;
        }
        if (significant <= 2 && digits.length() - significant >= FEWEST_ZEROS) {
            return sign + timesTen(digits.substring(0, significant), digits.length() - significant);
        }
        if (size.compareTo(LEAST_ROUNDED) > 0) {
            int zeros = digits.length() - 1;
            int first = digits.charAt(0) - '0';
            for (int lead = first; lead <= first + 1; lead++) {
                var off = size.subtract(BigInteger.TEN.pow(zeros).multiply(BigInteger.valueOf(lead)));
                if (off.abs().compareTo(MOST_OFF) <= 0) {
                    return near(sign, lead == 10 ? timesTen("1", zeros + 1) : timesTen("" + lead, zeros), off);
                }
            }
        }
        for (int power = Math.max(LEAST_POWER_OF_TWO, size.bitLength() - 1); power <= size.bitLength(); power++) {
            var off = size.subtract(BigInteger.ONE.shiftLeft(power));
            if (off.abs().compareTo(BigInteger.ONE) <= 0) {
                return near(sign, "2^" + power, off);
            }
        }
        return sign + digits;
    }

    private static String timesTen(String lead, int zeros) {
        return (lead.equals("1") ? "" : lead + "*") + "10^" + zeros;
    }

    private static String near(String sign, String round, BigInteger off) {
        var signedOff = sign.isEmpty() ? off : off.negate();
        return sign + round + (off.signum() == 0 ? "" : (signedOff.signum() > 0 ? "+" : "") + signedOff);
    }
}
