package dev.juez.generator.io;

/** The tight loop that parses a long list of integers. It reports no error, but stops before anything unusual. */
final class SpacedIntegerParser {
    private static final int MAX_LONG_DIGITS = 18;
    /** A space, a sign, the digits and the byte after them. */
    private static final int LONGEST_SPACED_INTEGER = MAX_LONG_DIGITS + 3;

    private final byte[] text;
    private int offset;

    SpacedIntegerParser(byte[] text, int offset) {
        this.text = text;
        this.offset = offset;
    }

    /** The offset after the last integer that was parsed. */
    int offset() {
        return offset;
    }

    /**
     * Reads integers that each follow one space into {@code column[from..to)}, and returns how many it read. It stops
     * before one that is not canonical, is too long for a {@code long}, is out of bounds or is near the text's end.
     */
    int parseInto(long[] column, int from, int to, long least, long most) {
        int at = offset;
        int row = from;
        while (row < to && at >= 0 && at < text.length - LONGEST_SPACED_INTEGER && text[at] == ' ') {
            boolean negative = text[at + 1] == '-';
            int first = negative ? at + 2 : at + 1;
            long bytes = PackedDigits.load(text, first);
            int digits = PackedDigits.count(bytes);
            long size;
            // As a branch, this lets the processor start on the next number before it has counted these digits.
            if (digits < Long.BYTES) {
                size = PackedDigits.value(bytes, digits);
            } else {
                size = PackedDigits.value(bytes, Long.BYTES);
                for (digits = Long.BYTES; digits <= MAX_LONG_DIGITS && isDigit(text[first + digits]); digits++) {
                    size = size * 10 + (text[first + digits] - '0');
                }
            }
            long number = negative ? -size : size;
            boolean padded = (byte) bytes == '0' && (digits > 1 || negative);
            if (digits == 0 || digits > MAX_LONG_DIGITS || padded || number < least || number > most) {
                break;
            }
            column[row++] = number;
            at = first + digits;
        }
        offset = at;
        return row - from;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
