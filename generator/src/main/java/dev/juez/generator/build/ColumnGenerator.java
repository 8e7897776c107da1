package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.property.PointSetProperty;
import dev.juez.generator.repair.ConstraintRepair;
import dev.juez.generator.repair.EditableColumn;
import dev.juez.generator.shape.EdgeConstraints;
import dev.juez.generator.shape.ShapeBuffer;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/** Generates whole columns of values, in their preferred shapes, just before a loop's rows are built. */
final class ColumnGenerator {

    private final BuildState state;
    private final InputValues values;
    private final List<PointSetProperty> pointSets;
    private final ShapeSymbols shapeSymbols;
    /** The costs that the last graph shape gave its edges, from which the weights' shape works. */
    private long[] edgeCosts = {};

    ColumnGenerator(BuildState state) {
        this.state = state;
        values = state.values;
        shapeSymbols = new ShapeSymbols(state);
        pointSets = PointColumns.propertiesOf(state.system);
    }

    /**
     * Fills the empty queue of each column in the loop, including the columns of its branches and grids. With {@code
     * uniform}, the preferred shapes are ignored.
     */
    void generateColumns(LoopSchedule.LoopTask task, LoopSchedule schedule, int rows, boolean uniform) {
        var level = schedule.level();
        boolean exactly = rows >= 64 || values.rows(level.parent()) <= 20;
        for (var points : pointSets) {
            if (points.x().level() == level) {
                var preferred = state.preferences.shapeChoice(points.x()).filter(choice -> !uniform);
                new PointColumns(state, points, rows).generate(preferred.orElse(ShapeChoice.RANDOM));
            }
        }
        for (var related : state.preferences.relatedColumns) {
            if (!uniform && related.rowLevel() == level) {
                new RelatedColumnGenerator(state, related, rows).generate();
            }
        }
        for (var field : state.layout.fields()) {
            var variable = field.variable();
            var queue = state.queues[variable.id()];
            if (!level.encloses(variable.level()) || variable.isBig() || (queue != null && queue.hasNext())) {
                continue;
            }
            var shapeChoice = state.preferences
                    .shapeChoice(variable)
                    .filter(choice -> !uniform && choice.form() != ColumnForm.POINTS)
                    .orElse(ShapeChoice.RANDOM);
            if (state.layout.rowLevel(variable.level()) == level) {
                generateColumn(level, variable, rows, shapeChoice, exactly, task.repairs());
            } else if (shapeChoice.form() == ColumnForm.GRID && variable.level().parent() == level) {
                generateGrid(level, variable, rows, shapeChoice);
            }
        }
        task.repairs().stream()
                .filter(ConstraintRepair::runsOnQueue)
                .forEach(repair -> repairQueued(repair, level, rows));
    }

    private void generateColumn(
            NestingLevel level,
            Variable variable,
            int rows,
            ShapeChoice shapeChoice,
            boolean exactly,
            List<ConstraintRepair> repairs) {
        boolean preferred = state.preferences.numberChoices.containsKey(variable)
                || state.preferences.rowVariants.containsKey(level);
        if (preferred
                && repairs.stream()
                        .noneMatch(repair ->
                                repair.runsOnQueue() && repair.variables().contains(variable) && !isBudgeted(repair))) {
            return;
        }
        var columnRange = state.columnRange(level, variable, exactly);
        var partner = shapeChoice.partner();
        if (preferred) {
            enqueue(
                    variable,
                    LongStream.range(0, rows)
                            .map(i -> state.preferredValue(variable, columnRange, false)
                                    .longValue())
                            .toArray(),
                    columnRange,
                    true);
        } else if (shapeChoice.form() == ColumnForm.PARENTS) {
            enqueue(
                    variable,
                    GraphColumns.generateParents(state, variable, rows, columnRange, shapeChoice.shape()),
                    columnRange,
                    true);
        } else if (partner != null) {
            generatePair(
                    variable,
                    partner,
                    rows,
                    columnRange,
                    level.encloses(partner.level()) ? state.columnRange(level, partner, exactly) : columnRange,
                    shapeChoice);
        } else {
            generateSingle(variable, rows, 0, columnRange, shapeChoice);
        }
    }

    private boolean isBudgeted(ConstraintRepair repair) {
        return repair.constraint().predicate() instanceof RelationalExpression comparison
                && comparison.relation() != Relation.EQUAL
                && state.system.budgets().stream()
                        .anyMatch(budget -> state.system
                                .fields()
                                .get(budget.allowance().id())
                                .source()
                                .equals(repair.constraint().source()));
    }

    private void generateGrid(NestingLevel level, Variable variable, int rows, ShapeChoice shapeChoice) {
        long width = state.layout.loop(variable.level()).count().evaluateLong(values);
        if (width > 0 && width * rows <= InputLayout.MAX_VALUES) {
            generateSingle(
                    variable, (int) (width * rows), (int) width, state.columnRange(level, variable, true), shapeChoice);
        }
    }

    private void generateSingle(
            Variable variable, int length, int width, IntegerRange columnRange, ShapeChoice shapeChoice) {
        var symbols = shapeSymbols.positions(variable, columnRange);
        var range = shapeChoice
                .subrange()
                .within(
                        symbols.length > 0 ? IntegerRange.of(0, symbols.length - 1L) : columnRange,
                        state.numberContext(variable, length, BigInteger.ONE));
        var buffer =
                new ShapeBuffer(length, range.low().longValue(), range.high().longValue(), state.random);
        if (width > 0) {
            buffer.asGrid(
                    width,
                    range.clamp(shapeSymbols.emptyCell(variable, symbols, range))
                            .longValue());
        }
        var source = shapeChoice.source();
        var drawn = buffer.withSource(
                        source == null ? edgeCosts : new CopySource(state, source, variable).column(symbols))
                .draw(shapeChoice.shape())
                .first();
        if (symbols.length > 0) {
            Arrays.setAll(drawn, i -> symbols[(int) drawn[i]]);
        }
        enqueue(variable, drawn, columnRange, shapeChoice.form() == ColumnForm.EXACT || symbols.length > 0);
    }

    private void generatePair(
            Variable first,
            Variable second,
            int rows,
            IntegerRange firstColumnRange,
            IntegerRange secondColumnRange,
            ShapeChoice shapeChoice) {
        ShapeBuffer buffer;
        if (shapeChoice.form() == ColumnForm.EDGES) {
            buffer = GraphColumns.edgeBuffer(
                    state,
                    first,
                    second,
                    rows,
                    new IntegerRange(
                            firstColumnRange.low().min(secondColumnRange.low()),
                            firstColumnRange.high().max(secondColumnRange.high())));
        } else {
            var context = state.numberContext(first, rows, BigInteger.ONE);
            var one = shapeChoice.subrange().within(firstColumnRange, context);
            var other = one.contains(secondColumnRange.low()) || secondColumnRange.contains(one.low())
                    ? secondColumnRange.intersect(new IntegerRange(
                            one.low(),
                            one.high().equals(firstColumnRange.high()) ? secondColumnRange.high() : one.high()))
                    : secondColumnRange;
            other = other.isEmpty() ? secondColumnRange : other;
            buffer = new ShapeBuffer(rows, one.low().longValue(), one.high().longValue(), state.random)
                    .withSecondColumn(other.low().longValue(), other.high().longValue(), EdgeConstraints.NONE);
        }
        buffer.draw(shapeChoice.shape());
        edgeCosts = buffer.source();
        enqueue(first, buffer.first(), firstColumnRange, true);
        enqueue(
                second,
                buffer.second(),
                first.level() == second.level() ? secondColumnRange : state.feasibility.allowedRange(second),
                true);
    }

    private void enqueue(Variable variable, long[] drawn, IntegerRange columnRange, boolean exact) {
        state.queues[variable.id()] = new ColumnQueue(drawn, columnRange, exact);
    }

    private void repairQueued(ConstraintRepair repair, NestingLevel level, int rows) {
        var queues = repair.variables().stream()
                .map(variable -> variable.level() == level ? state.queues[variable.id()] : null)
                .filter(queue -> queue != null && queue.taken == 0 && queue.drawn.length == rows)
                .toList();
        int width = repair.variables().size();
        if (queues.size() < width) {
            return;
        }
        var cells = new long[width == 1 ? 0 : rows * width];
        Arrays.setAll(cells, i -> queues.get(i % width).drawn[i / width]);
        repair.action()
                .accept(new EditableColumn(
                        width == 1 ? queues.get(0).drawn : cells,
                        queues.get(0).low,
                        queues.get(width - 1).high,
                        new BitSet(),
                        values,
                        state.random));
        for (int i = 0; i < cells.length; i++) {
            queues.get(i % width).drawn[i / width] = cells[i];
        }
        queues.forEach(queue -> queue.exact = true);
    }
}
