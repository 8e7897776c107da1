package dev.juez.generator.property;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** True if no two rows have the same value, or the same tuple of values. */
public record DistinctProperty(RowTraversal traversal, List<Operand> parts)
        implements BooleanExpression, ColumnExpression {
    /** A hash of the current row's tuple. */
    public long fingerprint(InputValues values) {
        long hash = 0;
        for (var part : parts) {
            long own = part instanceof Term term && term.fitsLong()
                    ? term.evaluateLong(values)
                    : hashOf(part.key(values).toString());
            hash = (Long.rotateLeft(hash, 29) ^ own) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash;
    }

    private static long hashOf(String text) {
        long hash = 1;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ hash >>> 31 ^ text.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }

    @Override
    public boolean test(InputValues values) {
        var fingerprints = new long[Math.max(0, traversal.length(values))];
        traversal.forEach(values, row -> fingerprints[row] = fingerprint(values));
        Arrays.sort(fingerprints);
        for (int i = 1; i < fingerprints.length; i++) {
            if (fingerprints[i] == fingerprints[i - 1] && !differWhere(fingerprints[i], values)) {
                return false;
            }
        }
        return traversal.length(values) >= 0;
    }

    private boolean differWhere(long fingerprint, InputValues values) {
        var seen = new HashSet<List<Object>>();
        return traversal.allMatch(
                values,
                row -> fingerprint(values) != fingerprint
                        || seen.add(parts.stream().map(part -> part.key(values)).toList()));
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var room = BigDecimal.ONE;
        for (var part : parts) {
            var choices = choices(part, ranges);
            if (choices.isEmpty()) {
                return RangeTruth.MAYBE;
            }
            room = room.multiply(choices.get());
        }
        return RangeTruth.possibleIf(ranges.rows(traversal).low().compareTo(room) <= 0);
    }

    /** An upper bound on how many different values an operand can have, where one is easy to compute. */
    static Optional<BigDecimal> choices(Operand operand, VariableRanges ranges) {
        if (operand instanceof StringReference string) {
            var longest = ranges.rows(string.characters().level());
            if (longest.high().compareTo(BigDecimal.valueOf(40)) > 0) {
                return Optional.empty();
            }
            var letters = BigDecimal.valueOf(
                    requireNonNull(string.characters().alphabet()).size());
            return IntStream.rangeClosed(
                            longest.low().intValue(), longest.high().intValue())
                    .mapToObj(letters::pow)
                    .reduce(BigDecimal::add);
        }
        if (operand instanceof VariableReference reference
                && reference.variable().alphabet() != null) {
            return Optional.of(
                    BigDecimal.valueOf(reference.variable().alphabet().size()));
        }
        if (operand instanceof Term term
                && term.isIntegral()
                && term.range(ranges).isKnown()) {
            return Optional.of(
                    term.range(ranges).high().subtract(term.range(ranges).low()).add(BigDecimal.ONE));
        }
        return Optional.empty();
    }
}
