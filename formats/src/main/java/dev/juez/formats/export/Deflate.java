package dev.juez.formats.export;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Compresses as RFC 1951 says. The JDK leaves that to the system's library, and those differ in what they write. */
final class Deflate {
    private static final int WINDOW = 1 << 15;
    /** A shorter repeat of digits costs more to point at than to spell. */
    private static final int SHORTEST = 8;

    private static final int LONGEST = 258;
    private static final int BLOCK = 1 << 16;
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int DISTANCES = 30;
    private static final int[] ORDER_OF_LENGTHS = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private long pending;
    private int pendingBits;

    /** A symbol, and the bits after it that pick one of the numbers that it stands for. */
    private record Ranged(int symbol, int extra, int extraBits) {
        /** Ranges double in width after every {@code 1 << step} symbols. */
        static Ranged of(int number, int step, int firstSymbol) {
            int bits = Math.max(0, 31 - Integer.numberOfLeadingZeros(number) - step);
            return new Ranged(firstSymbol + (bits << step) + (number >> bits), number & ((1 << bits) - 1), bits);
        }

        static Ranged length(int length) {
            return length == LONGEST ? new Ranged(SYMBOLS - 1, 0, 0) : of(length - 3, 2, END_OF_BLOCK + 1);
        }

        static Ranged distance(int distance) {
            return of(distance - 1, 1, 0);
        }
    }

    private Deflate() {}

    static byte[] of(byte[] bytes) {
        var deflate = new Deflate();
        var words = ByteBuffer.wrap(bytes);
        var lastSeen = new int[WINDOW];
        // A byte, or a distance above a length.
        var items = new int[Math.min(BLOCK, bytes.length)];
        int at = 0;
        do {
            int count = 0;
            while (count < items.length && at < bytes.length) {
                int length = 0;
                int distance = 0;
                if (at + SHORTEST <= bytes.length) {
                    int hash = (int) ((words.getLong(at) * 0x9E3779B97F4A7C15L) >>> 49);
                    distance = at - lastSeen[hash];
                    lastSeen[hash] = at;
                    int most = distance == 0 || distance > WINDOW ? 0 : Math.min(LONGEST, bytes.length - at);
                    while (length < most && bytes[at + length] == bytes[at + length - distance]) {
                        length++;
                    }
                }
                items[count++] = length < SHORTEST ? bytes[at] & 0xFF : distance << 9 | length;
                at += length < SHORTEST ? 1 : length;
            }
            deflate.block(Arrays.copyOf(items, count), at == bytes.length);
        } while (at < bytes.length);
        deflate.bits(0, 7);
        return deflate.out.toByteArray();
    }

    private void block(int[] items, boolean last) {
        var symbolCounts = new int[SYMBOLS];
        var distanceCounts = new int[DISTANCES];
        symbolCounts[END_OF_BLOCK]++;
        for (int item : items) {
            if (item < END_OF_BLOCK) {
                symbolCounts[item]++;
            } else {
                symbolCounts[Ranged.length(item & 511).symbol()]++;
                distanceCounts[Ranged.distance(item >> 9).symbol()]++;
            }
        }
        var symbols = new Huffman(symbolCounts, 15);
        var distances = new Huffman(distanceCounts, 15);
        bits(last ? 0b101 : 0b100, 3);
        header(IntStream.concat(symbols.lengths(), distances.lengths()).toArray());
        for (int item : items) {
            if (item < END_OF_BLOCK) {
                write(symbols, item);
            } else {
                write(symbols, Ranged.length(item & 511));
                write(distances, Ranged.distance(item >> 9));
            }
        }
        write(symbols, END_OF_BLOCK);
    }

    private void header(int[] lengths) {
        var counts = new int[ORDER_OF_LENGTHS.length];
        Arrays.stream(lengths).forEach(length -> counts[length]++);
        var code = new Huffman(counts, 7);
        bits(SYMBOLS - 257, 5);
        bits(DISTANCES - 1, 5);
        bits(ORDER_OF_LENGTHS.length - 4, 4);
        Arrays.stream(ORDER_OF_LENGTHS).forEach(length -> bits(code.length(length), 3));
        Arrays.stream(lengths).forEach(length -> write(code, length));
    }

    private void write(Huffman code, Ranged ranged) {
        write(code, ranged.symbol());
        bits(ranged.extra(), ranged.extraBits());
    }

    private void write(Huffman code, int symbol) {
        bits(code.bits(symbol), code.length(symbol));
    }

    private void bits(int value, int count) {
        pending |= (long) value << pendingBits;
        for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
            out.write((int) pending);
            pending >>>= 8;
        }
    }
}
