package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Point;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.VariableRanges;
import java.util.ArrayList;
import java.util.List;

/** A property of the points that two columns of one block give. Coordinates are in units, the same for both. */
public interface PointSetProperty extends BooleanExpression, ColumnExpression {
    Variable x();

    Variable y();

    /** The points in order. */
    default List<Point> points(InputValues values) {
        var points = new ArrayList<Point>();
        traversal().forEach(values, row -> points.add(new Point(values.get(x()), values.get(y()))));
        return points;
    }

    /** The width of a coordinate's range, in units. */
    static long span(Variable coordinate, VariableRanges ranges) {
        var range = ranges.rangeInAnyRow(coordinate);
        return range.high()
                .subtract(range.low())
                .movePointRight(coordinate.decimals())
                .longValue();
    }
}
