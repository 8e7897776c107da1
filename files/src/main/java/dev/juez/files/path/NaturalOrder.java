package dev.juez.files.path;

/** The order in which people expect names: {@code 2} before {@code 10}, and {@code ana} before {@code Beto}. */
public final class NaturalOrder {
    private NaturalOrder() {}

    /** Compares runs of digits by their value and the rest ignoring case; it gives 0 only for equal names. */
    public static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order;
            if (isDigit(a.charAt(i)) && isDigit(b.charAt(j))) {
                i = afterZeros(a, i);
                j = afterZeros(b, j);
                int digits = digitsAt(a, i);
                order = Integer.compare(digits, digitsAt(b, j));
                while (order == 0 && digits-- > 0) {
                    order = Character.compare(a.charAt(i++), b.charAt(j++));
                }
            } else {
                order = Character.compare(Character.toLowerCase(a.charAt(i++)), Character.toLowerCase(b.charAt(j++)));
            }
            if (order != 0) {
                return order;
            }
        }
        int longer = Integer.compare(a.length() - i, b.length() - j);
        return longer != 0 ? longer : a.compareTo(b);
    }

    private static int afterZeros(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) == '0') {
            end++;
        }
        return end;
    }

    private static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end - start;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
