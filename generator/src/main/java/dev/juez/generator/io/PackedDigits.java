package dev.juez.generator.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes eight decimal digits at a time, as the bytes of one {@code long} with the first digit lowest. */
final class PackedDigits {
    static final VarHandle EIGHT_BYTES = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long ZEROS = 0x3030303030303030L;

    private PackedDigits() {}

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

    /**
     * The eight digits of a number below 10^8, padded with zeros. It splits in three rounds, dividing by
     * multiplication.
     */
    static long pack(int number) {
        long fours = number / 10_000 | (long) (number % 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - 100 * hundreds) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - 10 * tens) << 8 | ZEROS;
    }

    /** How many of the eight digits are leading zeros, at most 7. */
    static int leadingZeros(long bytes) {
        return Math.min(7, Long.numberOfTrailingZeros(bytes ^ ZEROS) >>> 3);
    }
}
