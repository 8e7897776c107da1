package dev.juez.generator.repair;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.LongArrays;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.Term;
import dev.juez.generator.random.SeededRandom;
import java.math.BigInteger;
import java.util.Arrays;

/** Brings a column's sum within a bound by scaling its values, which keeps their shape. */
final class SumRepair {
    private SumRepair() {}

    static void repair(EditableColumn column, Variable variable, Relation relation, Term bound, boolean distinct) {
        var limit = bound.evaluate(column.input());
        var sum = sum(column.values());
        int order = variable.valueOf(sum).compareTo(limit);
        if (relation.allows(order) || column.length() == 0) {
            return;
        }
        var target = CellRepair.nearestAllowed(variable, relation, limit);
        if (!distinct) {
            scaleToSum(column.values(), column.low(), column.high(), target, column.random());
            return;
        }
        // Subtracting its rank from each sorted value leaves a non-decreasing list; adding it back makes any such list
        // distinct.
        LongArrays.changeInSortedOrder(column.values(), sorted -> {
            long n = sorted.length;
            long high = Math.max(column.low(), column.high() - n + 1);
            Arrays.setAll(sorted, i -> Math.max(column.low(), Math.min(high, sorted[i] - i)));
            scaleToSum(
                    sorted, column.low(), high, target.subtract(BigInteger.valueOf(n * (n - 1) / 2)), column.random());
            Arrays.sort(sorted);
            Arrays.setAll(sorted, i -> sorted[i] + i);
        });
    }

    private static void scaleToSum(long[] values, long low, long high, BigInteger target, SeededRandom random) {
        var sum = sum(values);
        long end = sum.compareTo(target) > 0 ? low : high;
        var atEnd = BigInteger.valueOf(end).multiply(BigInteger.valueOf(values.length));
        if (sum.equals(atEnd)) {
            return;
        }
        double kept = Math.max(
                0, target.subtract(atEnd).doubleValue() / sum.subtract(atEnd).doubleValue());
        Arrays.setAll(values, i -> Math.max(low, Math.min(high, end + (long) ((double) (values[i] - end) * kept))));
        long missing = IntegerRange.of(-(1L << 62), 1L << 62)
                .clamp(target.subtract(sum(values)))
                .longValue();
        var order = random.permutation(values.length);
        for (int pass = 0; pass < 2; pass++) {
            for (int k = 0; k < order.length && missing != 0; k++) {
                int i = order[k];
                long share =
                        pass == 1 ? missing : missing / (order.length - k) + Long.signum(missing % (order.length - k));
                long step = Math.max(low - values[i], Math.min(high - values[i], share));
                values[i] += step;
                missing -= step;
            }
        }
    }

    private static BigInteger sum(long[] values) {
        long upper = 0;
        long lower = 0;
        for (long value : values) {
            upper += value >> 32;
            lower += value & 0xFFFFFFFFL;
        }
        return BigInteger.valueOf(upper).shiftLeft(32).add(BigInteger.valueOf(lower));
    }
}
