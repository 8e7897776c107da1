package dev.juez.generator.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/**
 * The words or characters that a variable can take. A value is stored as its position in the alphabet. In expressions
 * it evaluates to its code: the number itself for an integer, the code point for a character, and a unique number for a
 * longer word.
 */
public final class Alphabet {
    private final List<String> words;
    private final byte[][] spellings;
    private final long[] codes;
    private final boolean numeric;
    private final int[] byByte = new int[256];
    private final boolean oneByteEach;

    public Alphabet(List<String> words, long[] codes, boolean numeric) {
        this.words = List.copyOf(words);
        this.codes = codes.clone();
        this.numeric = numeric;
        spellings = words.stream().map(word -> word.getBytes(UTF_8)).toArray(byte[][]::new);
        oneByteEach = Arrays.stream(spellings).allMatch(spelling -> spelling.length == 1);
        Arrays.fill(byByte, -1);
        for (int i = 0; oneByteEach && i < spellings.length; i++) {
            byByte[spellings[i][0] & 0xFF] = i;
        }
    }

    public int size() {
        return codes.length;
    }

    public List<String> words() {
        return words;
    }

    /** The UTF-8 bytes of the word at a position. The caller must not modify them. */
    public byte[] spelling(int position) {
        return spellings[position];
    }

    public long code(int position) {
        return codes[position];
    }

    /** The position of the word with this code, or -1. */
    public int positionOf(long code) {
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] == code) {
                return i;
            }
        }
        return -1;
    }

    /** Whether every word is an integer. */
    public boolean isNumeric() {
        return numeric;
    }

    public boolean isOneByteEach() {
        return oneByteEach;
    }

    /**
     * The position of the word that is this single byte. It is -1 if there is none, or if any word is longer than a
     * byte.
     */
    public int positionOfByte(int value) {
        return value < 0 ? -1 : byByte[value];
    }
}
