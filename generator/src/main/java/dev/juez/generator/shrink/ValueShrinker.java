package dev.juez.generator.shrink;

import dev.juez.generator.data.Variable;
import dev.juez.generator.enumerate.TinyInputEnumerator;
import dev.juez.generator.layout.Field;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves an input's values towards zero: first all together, which keeps their relative order, and then one by one. */
final class ValueShrinker {
    private static final int MOST_CELLS = 300;
    private static final int MOST_PAIRED = 12;
    private static final int MOST_HALVINGS = 70;

    private final ShrinkState state;
    private final List<Variable> all;

    /** The variables that are not sizes, positions or words. */
    private final List<Variable> numbers;

    private record Cell(Variable variable, int row) {}

    ValueShrinker(ShrinkState state, List<SizeVariable> sizeVariables) {
        this.state = state;
        var layout = state.system().layout();
        all = layout.fields().stream()
                .map(Field::variable)
                .filter(layout::isWritten)
                .toList();
        numbers = all.stream()
                .filter(variable -> variable.alphabet() == null && !layout.isSize(variable))
                .filter(variable -> sizeVariables.stream()
                        .noneMatch(each ->
                                !each.loops().isEmpty() && each.positions().contains(variable)))
                .toList();
    }

    void lowerAll() {
        lowerTogether(numbers);
        for (var variable : all) {
            if (!state.system().layout().isSize(variable) && !tryMapping(List.of(variable), units -> BigInteger.ZERO)) {
                lowerTogether(List.of(variable));
            }
        }
        boolean few = cells(all).limit(MOST_CELLS + 1).count() <= MOST_CELLS;
        for (var cell :
                cells(all).filter(each -> few || each.variable.level().isRoot()).toList()) {
            lower(cell);
        }
        lowerInPairs();
    }

    private void lowerTogether(List<Variable> variables) {
        var present = cells(variables).map(this::units).collect(Collectors.toCollection(TreeSet::new));
        if (present.isEmpty() || state.shouldStop()) {
            return;
        }
        var least = present.first();
        present.add(BigInteger.ZERO);
        var sorted = List.copyOf(present);
        int zero = sorted.indexOf(BigInteger.ZERO);
        if (tryMapping(variables, units -> BigInteger.valueOf(Collections.binarySearch(sorted, units) - (long) zero))) {
            return;
        }
        var unused = tryMapping(variables, units -> units.subtract(least))
                || tryMapping(variables, units -> units.subtract(least).add(BigInteger.ONE));
        for (int bits = present.last().max(least.abs()).bitLength() / 2; bits > 0; bits /= 2) {
            int shift = bits;
            unused = tryMapping(variables, units -> units.shiftRight(shift));
        }
    }

    /** Lowers a cell together with all cells of equal value, in case the failure needs them equal, and then alone. */
    private void lower(Cell cell) {
        var alike = numbers.contains(cell.variable) ? numbers : List.of(cell.variable);
        search(cell, target -> {
            var now = units(cell);
            return tryMapping(alike, units -> units.equals(now) ? target : units);
        });
        search(cell, target -> state.offer(state.copy().with(cell.variable, cell.row, target)));
    }

    /** Tries the simplest values for a cell, and then bisects for the smallest that still fails. */
    private void search(Cell cell, Predicate<BigInteger> works) {
        if (!exists(cell)) {
            return;
        }
        var limit = state.system().limit(cell.variable);
        var good = units(cell);
        for (int rank = 0; rank < 4; rank++) {
            var simple = TinyInputEnumerator.valueAtRank(
                    limit, limit.width().min(BigInteger.valueOf(rank)).intValue());
            if (simple.equals(good) || works.test(simple)) {
                return;
            }
        }
        good = good.signum() < 0 && works.test(good.negate()) ? good.negate() : good;
        var bad = limit.clamp(0);
        for (int i = 0; i < MOST_HALVINGS && good.subtract(bad).abs().bitLength() > 1 && exists(cell); i++) {
            int apart = good.bitLength() - bad.bitLength();
            var middle = apart > 4 ? good.shiftRight(apart / 2) : good.add(bad).shiftRight(1);
            if (works.test(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
    }

    /**
     * Subtracts the same amount from two numbers, or moves it from one to the other, to keep their difference or sum.
     */
    private void lowerInPairs() {
        var large = cells(numbers)
                .filter(cell -> units(cell).abs().bitLength() > 3)
                .limit(MOST_PAIRED)
                .toList();
        for (int i = 0; i < large.size(); i++) {
            var one = large.get(i);
            for (var other : large.subList(i + 1, large.size())) {
                search(one, target -> shift(one, target, other, ValueShrinker::nearerZero));
                if (one.variable.equals(other.variable)) {
                    shift(one, state.system().limit(one.variable).clamp(0), other, BigInteger::add);
                }
            }
        }
    }

    private boolean shift(Cell one, BigInteger target, Cell other, BinaryOperator<BigInteger> byTheAmount) {
        return exists(one)
                && exists(other)
                && state.offer(state.copy()
                        .with(one.variable, one.row, target)
                        .with(
                                other.variable,
                                other.row,
                                byTheAmount.apply(units(other), units(one).subtract(target))));
    }

    private static BigInteger nearerZero(BigInteger units, BigInteger amount) {
        return units.signum() < 0 ? units.add(amount.abs()) : units.subtract(amount.abs());
    }

    private boolean tryMapping(List<Variable> variables, UnaryOperator<BigInteger> change) {
        var original = state.values();
        var copy = state.copy();
        variables.forEach(variable -> copy.with(variable, row -> change.apply(original.units(variable, row))));
        return state.offer(copy);
    }

    private Stream<Cell> cells(List<Variable> variables) {
        return variables.stream()
                .flatMap(variable -> IntStream.range(0, state.values().rows(variable.level()))
                        .mapToObj(row -> new Cell(variable, row)));
    }

    /** Whether to go on with a cell. Lowering another value may have removed its row. */
    private boolean exists(Cell cell) {
        return cell.row < state.values().rows(cell.variable.level()) && !state.shouldStop();
    }

    private BigInteger units(Cell cell) {
        return cell.row < state.values().rows(cell.variable.level())
                ? state.values().units(cell.variable, cell.row)
                : BigInteger.ZERO;
    }
}
