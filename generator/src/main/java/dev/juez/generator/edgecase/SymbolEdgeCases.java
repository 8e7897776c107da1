package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.SymbolShapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * For each column with few possible values: every symbol first, last, alone and absent, and every two symbols side by side.
 * A program that treats each symbol in its own way can be wrong for just one of these.
 */
public final class SymbolEdgeCases {
    private static final int MOST_SYMBOLS = 10;
    private static final int MOST_SYMBOLS_AT_FULL_SIZE = 4;

    private final VariableRoles roles;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    private SymbolEdgeCases(VariableRoles roles) {
        this.roles = roles;
    }

    public static List<EdgeCase> of(VariableRoles roles) {
        var symbols = new SymbolEdgeCases(roles);
        roles.columns.stream()
                .filter(column -> roles.holdsValues(column)
                        && roles.system.limit(column).width().compareTo(BigInteger.valueOf(MOST_SYMBOLS)) < 0)
                .forEach(symbols::addColumn);
        return symbols.edgeCases;
    }

    private void addColumn(Variable column) {
        int count = roles.system.limit(column).width().intValue() + 1;
        var fillScales = count <= MOST_SYMBOLS_AT_FULL_SIZE
                ? List.of(InputScale.SMALL, InputScale.MAX)
                : List.of(InputScale.SMALL);
        for (int one = 0; one < count && count > 1; one++) {
            add(InputScale.TINY, column, "alone", SymbolShapes.alone(one), one, one);
            add(InputScale.SMALL, column, "first", SymbolShapes.onlyFirst(one), one, one);
            add(InputScale.SMALL, column, "last", SymbolShapes.onlyLast(one), one, one);
            add(InputScale.MEDIUM, column, "absent", SymbolShapes.never(one), one, one);
            for (var scale : fillScales) {
                add(scale, column, "alone", SymbolShapes.alone(one), one, one);
                for (int other = one + 1; other < count; other++) {
                    add(scale, column, "alternating", SymbolShapes.repeating(one, other), one, other);
                }
            }
            for (int other = 0; other < count && count <= MOST_SYMBOLS_AT_FULL_SIZE; other++) {
                if (other != one) {
                    add(InputScale.MEDIUM, column, "two-then-one", SymbolShapes.repeating(one, one, other), one, other);
                }
            }
        }
    }

    private void add(InputScale scale, Variable column, String pattern, ColumnShape shape, int one, int other) {
        var low = roles.system.limit(column).low();
        var reason = Message.of(
                "generator",
                "idea.symbol-" + pattern,
                column.name(),
                column.show(low.add(BigInteger.valueOf(one))),
                column.show(low.add(BigInteger.valueOf(other))));
        var topic = VariableRoles.label(column) + "-symbol-" + (one + 1) + (one == other ? "" : "-" + (other + 1)) + "-"
                + pattern;
        edgeCases.add(new EdgeCase(
                scale,
                topic,
                reason,
                scale == InputScale.MAX ? 2.5 : 4,
                0.2,
                (preferences, random) ->
                        preferences.setShape(column, ShapeChoice.of(ColumnForm.SEQUENCE, shape, ValueSubrange.WHOLE))));
    }
}
