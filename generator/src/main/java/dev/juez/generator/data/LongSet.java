package dev.juez.generator.data;

/** A hash set of primitive longs. A boxed set is too slow for the hundreds of thousands of rows in a large input. */
public final class LongSet {
    private long[] slots = new long[16];
    private int size;
    private boolean hasZero;

    public boolean contains(long number) {
        return number == 0 ? hasZero : slots[place(number)] == number;
    }

    /** Adds a number, and returns whether it was absent. */
    public boolean add(long number) {
        if (contains(number)) {
            return false;
        }
        hasZero |= number == 0;
        if (++size * 2 > slots.length) {
            var old = slots;
            slots = new long[4 * old.length];
            for (long each : old) {
                if (each != 0) {
                    slots[place(each)] = each;
                }
            }
        }
        if (number != 0) {
            slots[place(number)] = number;
        }
        return true;
    }

    /** The index of the number's slot, or of the free slot where it would go. */
    private int place(long number) {
        int mask = slots.length - 1;
        int place = (int) ((number * 0x9E3779B97F4A7C15L) >>> 32) & mask;
        while (slots[place] != 0 && slots[place] != number) {
            place = (place + 1) & mask;
        }
        return place;
    }
}
