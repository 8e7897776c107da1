package dev.juez.generator.parser;

/**
 * How a number is written.
 *
 * @param digits the integer part is padded with leading zeros to this many digits
 * @param leastDecimals trailing zeros are dropped down to this many decimals
 */
record NumberFormat(int digits, int leastDecimals, int decimals) {
    static final NumberFormat INTEGER = new NumberFormat(0, 0, 0);
}
