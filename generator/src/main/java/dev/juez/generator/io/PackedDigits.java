package dev.juez.generator.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes eight decimal digits at a time, as the bytes of one {@code long} with the first digit lowest. */
final class PackedDigits {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long ZEROS = 0x3030303030303030L;
    private static final long TEN_TO_THE_8 = 100_000_000;
    private static final int[] FOUR_DIGITS = fourDigitTable();

    private PackedDigits() {}

    static long load(byte[] text, int offset) {
        return (long) EIGHT_BYTES.get(text, offset);
    }

    /** Writes an integer, and returns the offset after it. Up to seven bytes past that offset are overwritten too. */
    static int format(long number, byte[] text, int offset) {
        text[offset] = '-';
        int at = offset + (number < 0 ? 1 : 0);
        long size = Math.abs(number);
        if (size < TEN_TO_THE_8) {
            return formatUnpadded((int) size, text, at);
        }
        long high = size / TEN_TO_THE_8;
        if (high < 10) {
            text[at++] = (byte) ('0' + high);
        } else {
            at = high < TEN_TO_THE_8 ? formatUnpadded((int) high, text, at) : format(high, text, at);
        }
        EIGHT_BYTES.set(text, at, pack((int) (size - high * TEN_TO_THE_8)));
        return at + Long.BYTES;
    }

    private static int formatUnpadded(int number, byte[] text, int offset) {
        long digits = pack(number);
        int zeros = leadingZeros(digits);
        EIGHT_BYTES.set(text, offset, digits >>> (8 * zeros));
        return offset + Long.BYTES - zeros;
    }

    /** How many leading bytes are ASCII digits. */
    static int count(long bytes) {
        long values = bytes ^ ZEROS;
        long aboveNine = (((values & 0x7F7F7F7F7F7F7F7FL) + 0x7676767676767676L) | values) & 0x8080808080808080L;
        return Long.numberOfTrailingZeros(aboveNine) >>> 3;
    }

    /** Parses the first {@code count} digits, which must be at least 1. Adjacent groups are merged in three rounds. */
    static long value(long bytes, int count) {
        long digits = (bytes ^ ZEROS) << (64 - 8 * count);
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }

    /** The eight digits of a number below 10^8, padded with zeros. */
    private static long pack(int number) {
        int high = number / 10_000;
        return FOUR_DIGITS[high] | (long) FOUR_DIGITS[number - high * 10_000] << 32;
    }

    private static int[] fourDigitTable() {
        var table = new int[10_000];
        for (int n = 0; n < table.length; n++) {
            table[n] = (n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24) | (int) ZEROS;
        }
        return table;
    }

    /** How many of the eight digits are leading zeros, at most 7. */
    private static int leadingZeros(long bytes) {
        return Math.min(7, Long.numberOfTrailingZeros(bytes ^ ZEROS) >>> 3);
    }
}
