package dev.juez.generator.guided;

import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.data.Variable;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.shrink.EditedCopy;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The single values of a small input, as the numbers that a program sees: a character is its code. */
final class InputCells {
    /** The most bytes that an input of the search may have. */
    static final int MAX_BYTES = 1500;

    private static final int MOST_NEW_ROWS = 300;

    private final InputSpace space;
    private final ValidInput input;
    private final List<Cell> cells = new ArrayList<>();

    record Cell(Variable variable, int row, BigDecimal value) {
        /** The least change that its value can have. */
        BigDecimal step() {
            return BigDecimal.ONE.movePointLeft(variable.decimals());
        }
    }

    InputCells(InputSpace space, ValidInput input) {
        this.space = space;
        this.input = input;
        for (var field : space.schedule().layout().fields()) {
            var variable = field.variable();
            for (int row = 0; row < input.values().rows(variable.level()); row++) {
                cells.add(
                        new Cell(variable, row, variable.valueOf(input.values().units(variable, row))));
            }
        }
    }

    List<Cell> all() {
        return cells;
    }

    /** The input with one value replaced, and what depends on it fitted; empty if no valid small input results. */
    Optional<ValidInput> with(Cell cell, BigDecimal value) {
        var variable = cell.variable();
        var units = variable.unitsOrPositionOf(value, RoundingMode.HALF_EVEN);
        if (!space.schedule().limit(variable).contains(units)) {
            return Optional.empty();
        }
        var layout = space.schedule().layout();
        var copy = new EditedCopy(layout, input.values(), MOST_NEW_ROWS).with(variable, cell.row(), units);
        return !copy.fill()
                ? Optional.empty()
                : Optional.of(InputBytes.of(layout, copy.values))
                        .filter(text -> text.length() <= MAX_BYTES)
                        .flatMap(text -> ValidInput.validate(space, text));
    }
}
