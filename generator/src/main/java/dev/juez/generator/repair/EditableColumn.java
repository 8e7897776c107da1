package dev.juez.generator.repair;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.random.SeededRandom;
import java.util.BitSet;

/**
 * The values that a repair changes in place, with their range. {@code locked} marks cells that later repairs must keep.
 */
@SuppressWarnings("ArrayRecordComponent") // A repair changes the values in place.
public record EditableColumn(
        long[] values, long low, long high, BitSet locked, InputValues input, SeededRandom random) {
    int length() {
        return values.length;
    }
}
