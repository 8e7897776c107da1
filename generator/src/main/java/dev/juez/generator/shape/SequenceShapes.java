package dev.juez.generator.shape;

import dev.juez.generator.data.LongArrays;
import java.util.Arrays;
import java.util.List;

/** Shapes for any list, column or string. */
public final class SequenceShapes {
    public static final ColumnShape RANDOM =
            new ColumnShape("random", 3, s -> s.random.fillBetween(s.first, s.low, s.high));
    public static final ColumnShape ALL_LEAST = new ColumnShape("all-least", 3, s -> s.fill(i -> s.low));
    public static final ColumnShape ALL_GREATEST = new ColumnShape("all-greatest", 3, s -> s.fill(i -> s.high));

    public static final ColumnShape OUTLIER_FIRST =
            new ColumnShape("outlier-first", 2, s -> s.fillWithTwo(i -> i == 0));
    public static final ColumnShape OUTLIER_LAST =
            new ColumnShape("outlier-last", 3, s -> s.fillWithTwo(i -> i == s.length - 1));

    /** Shapes for values of any kind. */
    public static final List<ColumnShape> ANY = List.of(
            RANDOM,
            ALL_LEAST,
            ALL_GREATEST,
            new ColumnShape("constant", 2, s -> s.fillFrom(1, s::randomValue)),
            new ColumnShape("alternating", 2, s -> s.fillWithTwo(i -> i % 2 == 1)),
            new ColumnShape("few-values", 2, s -> s.fillFrom(2 + s.random.below(3), s::randomValue)),
            new ColumnShape("extremes", 2, s -> s.fill(i -> s.random.chance(50) ? s.low : s.high)),
            OUTLIER_FIRST,
            OUTLIER_LAST,
            new ColumnShape("outlier-middle", 1, s -> s.fillWithTwo(i -> i == s.length / 2)),
            new ColumnShape("halves", 2, s -> s.fillWithTwo(i -> i >= s.length / 2)),
            new ColumnShape("one-missing", 1, SequenceShapes::oneMissing),
            new ColumnShape("mostly-one", 2, s -> mostlyOne(s, s.random.chance(50) ? 90 : 70)),
            new ColumnShape("majority", 1, SequenceShapes::majority),
            new ColumnShape("in-pairs", 1, SequenceShapes::inPairs),
            new ColumnShape("runs", 2, SequenceShapes::runs),
            new ColumnShape("long-run-first", 1, s -> longRun(s, 0)),
            new ColumnShape("long-run-last", 1, s -> longRun(s, s.length / 4)),
            new ColumnShape("periodic", 2, s -> periodic(s, false)),
            new ColumnShape("almost-periodic", 1, s -> periodic(s, true)),
            new ColumnShape(
                    "in-turn", 1, s -> s.fill(i -> s.low + (s.high - s.low < s.length ? i % (s.high - s.low + 1) : i))),
            new ColumnShape("palindrome", 2, s -> palindrome(s, false)),
            new ColumnShape("almost-palindrome", 1, s -> palindrome(s, true)),
            new ColumnShape("thue-morse", 1, s -> s.fillWithTwo(i -> Integer.bitCount(i) % 2 == 1)),
            new ColumnShape(
                    "fibonacci-word",
                    1,
                    s -> s.fillWithTwo(
                            i -> (long) ((i + 2) * 0.6180339887498949) == (long) ((i + 1) * 0.6180339887498949))),
            BracketShapes.MATCHED,
            new ColumnShape("rising", 3, s -> s.fillByHeight(i -> i, s.length - 1)),
            new ColumnShape("falling", 3, s -> s.fillByHeight(i -> s.length - 1 - i, s.length - 1)));

    /** Shapes for values with a wide enough range that their order matters. */
    public static final List<ColumnShape> ORDERED = List.of(
            new ColumnShape("all-different", 2, SequenceShapes::allDifferent),
            new ColumnShape("nearly-sorted", 1, SequenceShapes::nearlySorted),
            new ColumnShape(
                    "mountain", 2, s -> s.fillByHeight(i -> Math.min(2 * i, 2 * (s.length - i) - 1), s.length - 1)),
            new ColumnShape(
                    "valley",
                    2,
                    s -> s.fillByHeight(i -> s.length - 1 - Math.min(2 * i, 2 * (s.length - i) - 1), s.length - 1)),
            new ColumnShape(
                    "zigzag", 1, s -> s.fillByHeight(i -> i % 2 == 0 ? i / 2 : s.length - 1 - i / 2, s.length - 1)),
            new ColumnShape("random-walk", 1, SequenceShapes::walk),
            new ColumnShape("peak-at-an-end", 1, SequenceShapes::peakAtAnEnd),
            new ColumnShape("against-middle-pivot", 1, SequenceShapes::againstMiddlePivot),
            new ColumnShape(
                    "against-median-pivot",
                    1,
                    s -> s.fillByHeight(i -> medianKiller(i, s.length / 4 * 2), s.length - 1)));

    private SequenceShapes() {}

    /**
     * The same pattern in two values: the least wherever the shape has its middle element's value, and the next
     * elsewhere.
     */
    public static ColumnShape usingLeastTwoValues(ColumnShape shape) {
        return new ColumnShape(shape.name(), shape.weight(), s -> {
            long usual = s.draw(shape).first[s.length / 2];
            s.fill(i -> s.first[i] == usual ? s.low : s.clamp(s.low + 1));
        });
    }

    private static void oneMissing(ShapeBuffer s) {
        long top = s.high - s.low <= s.length ? s.high : s.low + s.length;
        long missing = s.random.chance(50) ? top : s.random.between(s.low, top);
        s.fill(i -> {
            long value = s.low + i % Math.max(1, top - s.low);
            return s.clamp(value >= missing ? value + 1 : value);
        });
        s.random.shuffle(s.first);
    }

    private static void mostlyOne(ShapeBuffer s, int percent) {
        long usual = s.random.chance(60) ? (s.random.chance(50) ? s.low : s.high) : s.randomValue();
        s.fill(i -> s.random.chance(percent) ? usual : s.randomOtherThan(usual));
    }

    private static void majority(ShapeBuffer s) {
        long usual = s.randomValue();
        int count = s.length / 2 + s.random.below(2);
        s.fill(i -> i < count ? usual : s.randomOtherThan(usual));
        s.random.shuffle(s.first);
    }

    private static void inPairs(ShapeBuffer s) {
        s.fill(i -> i % 2 == 0 ? s.randomValue() : s.first[i - 1]);
        s.random.shuffle(s.first);
    }

    private static void runs(ShapeBuffer s) {
        int usual = 2 + (int) s.random.logUniform(0, s.length / 4);
        s.fill(i -> i > 0 && s.random.below(usual) > 0 ? s.first[i - 1] : s.randomValue());
    }

    private static void longRun(ShapeBuffer s, int from) {
        long value = s.randomValue();
        s.fill(i -> i >= from && i < from + s.length - s.length / 4 ? value : s.randomOtherThan(value));
    }

    private static void periodic(ShapeBuffer s, boolean flawed) {
        int period = 2 + (int) s.random.logUniform(0, s.length / 3);
        for (int exact = period; exact < period + 50; exact++) {
            if (s.length % exact == 0 && exact < s.length && s.random.chance(70)) {
                period = exact;
                break;
            }
        }
        int step = period;
        s.fill(i -> i < step ? s.randomValue() : s.first[i - step]);
        if (flawed) {
            s.first[s.length - 1] = s.randomOtherThan(s.first[s.length - 1]);
        }
    }

    private static void palindrome(ShapeBuffer s, boolean flawed) {
        LongArrays.mirror(s.draw(RANDOM).first);
        if (flawed) {
            int at = s.random.chance(50) ? s.length / 2 : s.random.below(s.length);
            s.first[at] = s.randomOtherThan(s.first[at]);
        }
    }

    private static void allDifferent(ShapeBuffer s) {
        Arrays.sort(s.draw(RANDOM).first);
        if (s.high - s.low >= s.length - 1) {
            LongArrays.makeStrictlyIncreasing(s.first, s.high);
        }
        s.random.shuffle(s.first);
    }

    private static void nearlySorted(ShapeBuffer s) {
        Arrays.sort(s.draw(RANDOM).first);
        for (long swaps = 1 + s.random.logUniform(0, s.length / 100); swaps > 0; swaps--) {
            LongArrays.swap(s.first, s.random.below(s.length), s.random.below(s.length));
        }
    }

    private static void walk(ShapeBuffer s) {
        long step = s.random.chance(50) ? 1 : Math.max(1, (s.high - s.low) / (4 + (long) Math.sqrt(s.length)));
        s.fill(i -> i == 0 ? s.low + (s.high - s.low) / 2 : s.clamp(s.first[i - 1] + s.random.between(-step, step)));
    }

    private static void peakAtAnEnd(ShapeBuffer s) {
        long margin = s.high - s.low >= 2 ? 1 : 0;
        s.fill(i -> s.random.between(s.low + margin, s.high - margin));
        boolean rising = s.random.chance(50);
        s.first[0] = rising ? s.low : s.high;
        s.first[s.length - 1] = rising ? s.high : s.low;
    }

    /** The worst case of quicksort with a middle pivot: the middle element of each remaining range is its maximum. */
    private static void againstMiddlePivot(ShapeBuffer s) {
        s.fillByHeight(i -> i, s.length - 1);
        for (int i = 2; i < s.length; i++) {
            LongArrays.swap(s.first, i, i / 2);
        }
    }

    /**
     * Musser's sequence of length {@code 2 * half}, on which a median-of-three pivot splits off two elements at a time.
     */
    private static long medianKiller(int i, int half) {
        if (i >= 2 * half) {
            return i;
        }
        return i >= half ? 2L * (i - half) + 1 : i % 2 == 0 ? i : half + i - 1;
    }
}
