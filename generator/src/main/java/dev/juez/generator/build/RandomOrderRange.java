package dev.juez.generator.build;

import dev.juez.generator.random.SeededRandom;
import java.util.Arrays;
import java.util.stream.LongStream;

/** The values from {@code low} to {@code high}, to search in a random order for one that a structure lacks. */
record RandomOrderRange(long low, long high, SeededRandom random) {
    /** In a range of more values than this, what a structure lacks is sampled and not listed. */
    static final int MAX_LISTED = 300;

    /** All the range's values in a random order or, if they are too many, a sample of well over {@code needed}. */
    LongStream values(int needed) {
        return high - low < Math.max(MAX_LISTED, 4L * needed)
                ? Arrays.stream(random.permutation((int) (high - low + 1))).mapToLong(i -> low + i)
                : LongStream.generate(() -> random.between(low, high)).limit(2L * needed + 20);
    }
}
