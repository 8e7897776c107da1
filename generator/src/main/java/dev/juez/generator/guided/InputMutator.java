package dev.juez.generator.guided;

import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.guided.InputCells.Cell;
import dev.juez.generator.guided.RunTrace.Operands;
import dev.juez.generator.random.SeededRandom;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Changes one value of an input: towards an outcome of one of the reference's comparisons, or to one of its constants.
 */
record InputMutator(List<BigDecimal> constants, SeededRandom random) {
    /** An input in which one cell was set to {@code value}. {@code cell} holds the old value. */
    record Change(ValidInput input, Cell cell, BigDecimal value) {}

    private static Optional<Change> change(InputCells cells, Cell cell, BigDecimal value) {
        return cells.with(cell, value).map(input -> new Change(input, cell, value));
    }

    /**
     * Moves a cell by as much as the comparison is from the outcome. It prefers a cell that equals one of the operands.
     */
    Optional<Change> towards(InputCells cells, Operands seen, ComparisonOutcome wanted) {
        var operands = cells.all().stream()
                .filter(cell -> cell.value().doubleValue() == seen.left()
                        || cell.value().doubleValue() == seen.right())
                .toList();
        boolean direct = !operands.isEmpty() && random.chance(65);
        var cell = direct ? random.pick(operands) : anyCell(cells);
        var shift = cell.step().multiply(BigDecimal.valueOf(wanted.gap)).subtract(BigDecimal.valueOf(seen.gap()));
        boolean isLeft = direct ? cell.value().doubleValue() == seen.left() : random.chance(50);
        return change(
                cells, cell, isLeft ? cell.value().add(shift) : cell.value().subtract(shift));
    }

    /** Moves the last changed cell again, assuming that the difference of the operands is linear in its value. */
    Optional<Change> extrapolated(
            InputCells cells, Change last, double gapBefore, double gapNow, ComparisonOutcome wanted) {
        double shift =
                last.value().subtract(last.cell().value()).doubleValue() * (wanted.gap - gapNow) / (gapNow - gapBefore);
        var cell = new Cell(last.cell().variable(), last.cell().row(), last.value());
        return Double.isFinite(shift)
                ? change(cells, cell, last.value().add(BigDecimal.valueOf(shift)))
                : Optional.empty();
    }

    Optional<Change> atRandom(InputCells cells) {
        var cell = anyCell(cells);
        var nearby = cell.step().multiply(BigDecimal.valueOf(random.chance(50) ? 0 : random.between(-1, 1)));
        var value = switch (random.below(constants.isEmpty() ? 2 : 4)) {
            case 0 -> cell.value().add(BigDecimal.valueOf(random.between(-3, 3)));
            case 1 -> anyCell(cells).value();
            default -> random.pick(derivedFrom(random.pick(constants), cell));
        };
        return change(cells, cell, value.add(nearby));
    }

    /** Each cell one step down and one step up. */
    Stream<Change> neighbours(InputCells cells) {
        return cells.all().stream()
                .flatMap(cell -> Stream.of(
                                cell.value().subtract(cell.step()), cell.value().add(cell.step()))
                        .flatMap(value -> change(cells, cell, value).stream()));
    }

    /** A cell at a constant, at its neighbours, and at its multiples. */
    Stream<Change> atConstant(InputCells cells, Cell cell, BigDecimal constant) {
        return Stream.concat(
                        derivedFrom(constant, cell).stream(),
                        Stream.of(constant.subtract(cell.step()), constant.add(cell.step())))
                .distinct()
                .flatMap(value -> change(cells, cell, value).stream());
    }

    /** The constant, its multiple next to the cell's value, its double and its negative. */
    private static List<BigDecimal> derivedFrom(BigDecimal constant, Cell cell) {
        var multiple = cell.value().divide(constant, 0, RoundingMode.DOWN).multiply(constant);
        return List.of(constant, multiple, constant.add(constant), constant.negate());
    }

    /** Each variable is as likely as any other, however many rows it has. */
    private Cell anyCell(InputCells cells) {
        var variable =
                random.pick(cells.all().stream().map(Cell::variable).distinct().toList());
        return random.pick(cells.all().stream()
                .filter(cell -> cell.variable().equals(variable))
                .toList());
    }
}
