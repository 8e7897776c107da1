package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.VariableReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Decides which of an alphabet's symbols a shape draws with. */
final class ShapeSymbols {
    private static final int MAX_COUNTED_SYMBOLS = 10;

    private final BuildState state;

    /** Cached, because an input with many tests needs them again in each test. */
    private final Map<Variable, Set<Long>> countedByVariable = new HashMap<>();

    ShapeSymbols(BuildState state) {
        this.state = state;
    }

    /**
     * The alphabet positions that a shape may use. Symbols that a constraint allows only a few times, such as a maze's
     * start, are left out: a repair places them afterwards.
     */
    int[] positions(Variable variable, IntegerRange columnRange) {
        var alphabet = variable.alphabet();
        if (alphabet == null) {
            return new int[0];
        }
        var all = IntStream.rangeClosed(
                        columnRange.low().intValue(), columnRange.high().intValue())
                .toArray();
        var counted = countedByVariable.computeIfAbsent(variable, this::countedSymbols);
        var common = counted.isEmpty()
                ? all
                : Arrays.stream(all)
                        .filter(position -> !counted.contains(alphabet.code(position)))
                        .toArray();
        return common.length > 0 ? common : all;
    }

    /** The codes of the symbols that a constraint such as {@code count(g, "S") == 1} limits to a few. */
    private Set<Long> countedSymbols(Variable variable) {
        var codes = new HashSet<Long>();
        for (var constraint : state.system.constraints()) {
            if (constraint.predicate() instanceof RelationalExpression tally
                    && tally.relation().isUpperBound()
                    && tally.right() instanceof Constant most
                    && most.value().longValue() <= MAX_COUNTED_SYMBOLS
                    && tally.left() instanceof Aggregate total
                    && total.term() instanceof Indicator counted
                    && counted.predicate() instanceof RelationalExpression match
                    && match.relation() == Relation.EQUAL
                    && match.left().equals(new VariableReference(variable))
                    && match.right() instanceof Constant code) {
                codes.add(code.value().longValue());
            }
        }
        return codes;
    }

    /**
     * The value for a grid's empty cells: usually a dot if the alphabet has one, otherwise the least or greatest value.
     */
    long emptyCell(Variable variable, int[] symbols, IntegerRange range) {
        var alphabet = variable.alphabet();
        int dot = alphabet == null ? -1 : Arrays.binarySearch(symbols, alphabet.positionOf('.'));
        return dot >= 0 && state.random.chance(90)
                ? dot
                : (state.random.chance(60) ? range.low() : range.high()).longValue();
    }
}
