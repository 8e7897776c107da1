package dev.juez.checker.compare;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares the numbers in two texts as VPL does. It reads them with C++ streams, for which a lone sign is a 0. */
final class VplNumbers {
    private static final Pattern CANDIDATE = Pattern.compile("[-+.\\d][-+.\\deE]*+");
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d*+");
    private static final Pattern REAL = Pattern.compile("[-+]\\.|[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d*+)?");
    private static final double TOLERANCE = 0.0001;

    private VplNumbers() {}

    /** @param onlyLast whether other numbers may come first */
    static boolean match(String expected, String printed, boolean onlyLast) {
        var wanted = numbersIn(expected);
        var found = numbersIn(printed);
        int extra = found.size() - wanted.size();
        return (onlyLast ? extra >= 0 : extra == 0)
                && IntStream.range(0, wanted.size()).allMatch(i -> areEqual(wanted.get(i), found.get(extra + i)));
    }

    private static List<String> numbersIn(String text) {
        return CANDIDATE
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> isInteger(word) || REAL.matcher(word).matches())
                .toList();
    }

    private static boolean isInteger(String word) {
        return INTEGER.matcher(word).matches();
    }

    private static boolean areEqual(String wanted, String found) {
        if (isInteger(wanted)) {
            return isInteger(found) && integer(wanted) == integer(found);
        }
        double value = real(wanted);
        return Math.abs((value - real(found)) / (value == 0 ? 1 : value)) < TOLERANCE;
    }

    private static long integer(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            return word.length() == 1 ? 0 : word.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    private static double real(String word) {
        try {
            return isInteger(word) ? (double) integer(word) : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
