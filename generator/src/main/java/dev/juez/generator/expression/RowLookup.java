package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The least {@code value} among the rows whose {@code keys} are the {@code sought} ones, such as the weight of the edge between
 * two vertices. It has no value if there is no such row.
 *
 * @param eitherOrder whether two keys also match the other way round, as an undirected edge's ends do
 */
public record RowLookup(RowTraversal rows, List<Term> keys, Term value, List<Term> sought, boolean eitherOrder)
        implements Term {
    private record Index(Map<List<Object>, BigDecimal> valuesByKey) {}

    /** The levels whose current row decides which rows are searched. */
    public Set<NestingLevel> outerLevels() {
        return rows.outerLevels(value.levels());
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        var state = new ArrayList<>(List.of((long) rows.length(values)));
        outerLevels().forEach(level -> state.add((long) values.row(level)));
        Stream.concat(keys.stream(), Stream.of(value))
                .flatMap(term -> term.variables().stream())
                .forEach(variable -> state.add(values.version(variable)));
        var index = values.cached(this, state, Index.class, () -> index(values));
        var found = index.valuesByKey().get(keysOf(sought, values));
        if (found == null) {
            throw new UndefinedValueException();
        }
        return found;
    }

    private Index index(InputValues values) {
        var byKey = new HashMap<List<Object>, BigDecimal>();
        rows.forEach(values, row -> {
            var key = keysOf(keys, values);
            byKey.merge(key, value.evaluate(values), BigDecimal::min);
            if (eitherOrder) {
                byKey.merge(List.of(key.get(1), key.get(0)), value.evaluate(values), BigDecimal::min);
            }
        });
        return new Index(byKey);
    }

    private static List<Object> keysOf(List<Term> terms, InputValues values) {
        return terms.stream()
                .<Object>map(term -> term.evaluate(values).stripTrailingZeros())
                .toList();
    }

    @Override
    public boolean isIntegral() {
        return value.isIntegral();
    }

    @Override
    public boolean fitsLong() {
        return value.fitsLong();
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return value.range(ranges);
    }

    @Override
    public List<Term> parts() {
        return Stream.of(keys, List.of(value), sought).flatMap(List::stream).toList();
    }

    @Override
    public Set<NestingLevel> levels() {
        var levels = outerLevels();
        sought.forEach(term -> levels.addAll(term.levels()));
        return levels;
    }
}
