package dev.juez.generator.shrink;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.UnionFind;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.property.GraphProperty;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Ways to remove some of the rows or vertices that a size counts, updating the size and all references to the rest.
 * Indices count from 0. {@code owner} is the row of the size's own level, such as which test of a multi-test input.
 */
final class RowRemoval {
    private final ConstraintSystem system;
    private final InputLayout layout;
    private final InputValues original;
    private final SizeVariable sizeVariable;
    private final int owner;
    private final int count;

    RowRemoval(ConstraintSystem system, InputValues original, SizeVariable sizeVariable, int owner) {
        this.system = system;
        this.original = original;
        this.sizeVariable = sizeVariable;
        this.owner = owner;
        layout = system.layout();
        count = (int) original.get(sizeVariable.size(), owner);
    }

    /** The indices that no position variable refers to. */
    BitSet unreferenced() {
        var unnamed = new BitSet();
        unnamed.set(0, count);
        sizeVariable
                .positions()
                .forEach(position -> rows(position.level())
                        .map(row -> index(position, row))
                        .filter(index -> index >= 0)
                        .forEach(unnamed::clear));
        return unnamed;
    }

    /** The ways to remove these indices that may keep the input valid, most promising first. */
    List<Supplier<EditedCopy>> alternatives(BitSet removed) {
        var alternatives = new ArrayList<Supplier<EditedCopy>>();
        for (var constraint : system.constraints()) {
            if (constraint.predicate() instanceof GraphProperty tree
                    && tree.kind() == GraphProperty.Kind.TREE
                    && tree.from() instanceof VariableReference from
                    && tree.to() instanceof VariableReference to
                    && sizeVariable.hasRowPerIndex(from.variable())
                    && !removed.get(0)) {
                alternatives.add(() -> contracted(removed, from.variable(), to.variable()));
            }
        }
        if (!sizeVariable.positions().isEmpty()) {
            sizeVariable.positions().stream()
                    .filter(sizeVariable::hasRowPerIndex)
                    .limit(2)
                    .forEach(column -> {
                        alternatives.add(() -> renumbered(removed, index -> bypass(removed, column, index)));
                        alternatives.add(() -> ranked(removed, column));
                    });
            alternatives.add(() -> renumbered(removed, index -> index));
            alternatives.add(() -> withoutReferences(removed));
        }
        alternatives.add(() -> withoutRows(removed));
        return alternatives;
    }

    private EditedCopy withoutRows(BitSet removed) {
        var copy = new EditedCopy(layout, original)
                .with(sizeVariable.size(), owner, BigInteger.valueOf(count - removed.cardinality()));
        for (var loop : sizeVariable.loops()) {
            var level = loop.level();
            rows(level.parent()).forEach(parent -> {
                int first = original.firstRow(level, level.parent(), parent);
                int length = original.firstRow(level, level.parent(), parent + 1) - first;
                for (int i = 0; i < length; i++) {
                    int index = length % count == 0 ? i / (length / count) : removed.get(0) ? i : i + count - length;
                    copy.dropped(level).set(first + i, index >= 0 && removed.get(index));
                }
            });
        }
        return copy;
    }

    /**
     * Renumbers the kept indices. A reference to a removed index goes to its replacement or, if that is removed too, to
     * the nearest kept index before it.
     */
    private EditedCopy renumbered(BitSet removed, IntUnaryOperator replacement) {
        var renumbered = new int[count];
        for (int index = 0, kept = 0; index < count; index++) {
            renumbered[index] = removed.get(index) ? Math.max(0, kept - 1) : kept++;
        }
        var copy = withoutRows(removed);
        for (var position : sizeVariable.positions()) {
            replace(copy, position, row -> {
                int index = index(position, row);
                return index < 0
                        ? original.get(position, row)
                        : renumbered[replacement.applyAsInt(index)] + (long) sizeVariable.base();
            });
        }
        return copy;
    }

    /** Follows a column of parents or successors to a kept index, for a limited number of steps. */
    private int bypass(BitSet removed, Variable column, int start) {
        int end = end(column.level());
        int index = start;
        for (int steps = 0; removed.get(index) && steps < 64; steps++) {
            int row = end - count + index;
            int next = row < first(column.level()) ? -1 : index(column, row);
            index = next < 0 ? index : next;
        }
        return index;
    }

    /** Replaces what is left of a permutation by its ranks, which keeps its relative order. */
    private EditedCopy ranked(BitSet removed, Variable column) {
        var copy = renumbered(removed, index -> index);
        var left = rows(column.level())
                .filter(row -> !copy.dropped(column.level()).get(row))
                .mapToLong(row -> original.get(column, row))
                .sorted()
                .toArray();
        replace(copy, column, row -> Arrays.binarySearch(left, original.get(column, row)) + (long) sizeVariable.base());
        return copy;
    }

    /** Contracts the tree edges with these indices, counted from 1: each edge's endpoints become one vertex. */
    private EditedCopy contracted(BitSet edges, Variable from, Variable to) {
        int first = first(from.level());
        var joined = new UnionFind(count);
        edges.stream()
                .forEach(edge -> joined.join(
                        Math.max(0, index(from, first + edge - 1)), Math.max(0, index(to, first + edge - 1))));
        var least = new HashMap<Integer, Integer>();
        var removed = new BitSet();
        IntStream.range(0, count)
                .forEach(vertex -> removed.set(vertex, least.putIfAbsent(joined.find(vertex), vertex) != null));
        var copy = renumbered(removed, vertex -> least.getOrDefault(joined.find(vertex), vertex));
        rows(from.level()).forEach(row -> copy.dropped(from.level()).set(row, edges.get(row - first + 1)));
        return copy;
    }

    /** Also removes the edges and queries that refer to a removed index. */
    private EditedCopy withoutReferences(BitSet removed) {
        var copy = renumbered(removed, index -> index);
        for (var position : sizeVariable.positions()) {
            var level = position.level();
            var length = VariableReference.variableOf(layout.loop(level).count())
                    .filter(other ->
                            other.level() == sizeVariable.size().level() && !other.equals(sizeVariable.size()));
            if (length.isPresent() && level.parent() == length.get().level()) {
                var dropped = copy.dropped(level);
                rows(level)
                        .filter(row -> index(position, row) >= 0 && removed.get(index(position, row)))
                        .forEach(dropped::set);
                copy.with(
                        length.get(),
                        owner,
                        BigInteger.valueOf(original.get(length.get(), owner) - dropped.cardinality()));
            }
        }
        return copy;
    }

    private void replace(EditedCopy copy, Variable variable, IntToLongFunction units) {
        int first = first(variable.level());
        int end = end(variable.level());
        copy.with(
                variable,
                row -> BigInteger.valueOf(
                        row >= first && row < end ? units.applyAsLong(row) : original.get(variable, row)));
    }

    /** The index that a position refers to, or -1 if its value is not an index, like a root's marker. */
    private int index(Variable position, int row) {
        long index = original.get(position, row) - sizeVariable.base();
        return index >= 0 && index < count ? (int) index : -1;
    }

    private IntStream rows(NestingLevel level) {
        return IntStream.range(first(level), end(level));
    }

    private int first(NestingLevel level) {
        return original.firstRow(level, sizeVariable.size().level(), owner);
    }

    private int end(NestingLevel level) {
        return original.firstRow(level, sizeVariable.size().level(), owner + 1);
    }
}
