package dev.juez.generator.property;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.util.List;
import java.util.stream.IntStream;

/** A property of the order of a string, list or matrix: palindrome, balanced brackets, symmetric, or single spaces. */
public record ArrangementProperty(Kind kind, RowTraversal traversal, Variable variable)
        implements BooleanExpression, ColumnExpression {
    private static final String BRACKETS = "()[]{}<>";

    public enum Kind {
        /** The sequence reads the same from either end. */
        PALINDROME,
        /** Every bracket is closed by its own kind, in order. */
        BALANCED,
        /** A square matrix that equals its transpose. */
        SYMMETRIC,
        /** Spaces occur only singly, between words. */
        SPACED
    }

    /**
     * The index of a character in {@code ()[]{}<>}, or -1. It is even for an opening bracket and odd for a closing one.
     */
    public int bracketIndex(long units) {
        return BRACKETS.indexOf((int) requireNonNull(variable.alphabet()).code((int) units));
    }

    /** The alphabet position of the space character. */
    public int spacePosition() {
        return requireNonNull(variable.alphabet()).positionOf(' ');
    }

    @Override
    public boolean test(InputValues values) {
        var holder = traversal.enclosingLevel(variable.level());
        var row = values.slice(
                variable, values.startRow(variable.level(), holder), values.endRow(variable.level(), holder));
        int n = row.length;
        values.addEffort(n);
        return switch (kind) {
            case PALINDROME -> IntStream.range(0, n / 2).allMatch(i -> row[i] == row[n - 1 - i]);
            case BALANCED -> isBalanced(row);
            case SYMMETRIC -> {
                int side = (int) Math.round(Math.sqrt(n));
                yield side * side == n
                        && IntStream.range(0, n).allMatch(i -> row[i] == row[i % side * side + i / side]);
            }
            case SPACED -> {
                int space = spacePosition();
                yield IntStream.range(0, n)
                        .noneMatch(i -> row[i] == space && (i == 0 || i == n - 1 || row[i - 1] == space));
            }
        };
    }

    private boolean isBalanced(long[] row) {
        var open = new byte[row.length];
        int depth = 0;
        for (long units : row) {
            int bracket = bracketIndex(units);
            if (bracket % 2 == 0) {
                open[depth++] = (byte) bracket;
            } else if (bracket > 0 && (depth == 0 || open[--depth] != bracket - 1)) {
                return false;
            }
        }
        return depth == 0;
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var length = ranges.rows(traversal);
        boolean odd = length.isPoint() && length.low().toBigInteger().testBit(0);
        return RangeTruth.possibleIf(kind != Kind.BALANCED
                || !odd
                || IntStream.range(0, requireNonNull(variable.alphabet()).size())
                        .anyMatch(units -> bracketIndex(units) < 0));
    }

    @Override
    public List<VariableReference> parts() {
        return List.of(new VariableReference(variable));
    }
}
