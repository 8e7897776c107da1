package dev.juez.generator.parser;

import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.property.PolygonProperty;
import dev.juez.generator.property.SeparationProperty;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** Binds the properties of points: polygons, and points or circles that keep apart. */
final class GeometryPropertyBinder {
    private final PropertyCallBinder property;
    private final ExpressionBinder binder;
    private final ExpressionNode.Call call;
    private final List<ExpressionNode> columns;
    private final Set<String> options;

    GeometryPropertyBinder(PropertyCallBinder property) {
        this.property = property;
        binder = property.binder();
        call = property.call();
        columns = property.columns();
        options = property.options();
    }

    BooleanExpression polygon() {
        var point = property.columnPair(2, 0, "(x, y)");
        int orientation = (options.contains("counterclockwise") ? 1 : 0) - (options.contains("clockwise") ? 1 : 0);
        return binder.forAllRows(new PolygonProperty(
                call.name().equals("convex"),
                options.contains("strictly"),
                orientation,
                property.rowsOf(point.get(0)),
                point.get(0),
                point.get(1)));
    }

    BooleanExpression separation() {
        boolean circles = call.name().equals("disjoint_circles");
        var usage = circles ? "(x, y, r)" : "(x, y, D)";
        var point = property.columnPair(3, 0, usage);
        var x = point.get(0);
        var size = binder.number(columns.get(2));
        var rows = property.rowsOf(x);
        int decimals = size instanceof Constant constant
                ? constant.value().stripTrailingZeros().scale()
                : VariableReference.variableOf(size)
                        .map(Variable::decimals)
                        .orElse(size.isIntegral() ? 0 : Integer.MAX_VALUE);
        if (decimals > x.decimals()) {
            throw columns.get(2).error("spec.finer-than-coordinates");
        }
        if (!size.levels().stream().allMatch(level -> level.encloses(circles ? x.level() : rows.context()))) {
            throw call.error("spec.usage", call.name() + usage);
        }
        for (var column : columns) {
            var range = binder.number(column).range(binder.scope());
            if (!range.isKnown()
                    || range.magnitude()
                                    .movePointRight(x.decimals())
                                    .compareTo(BigDecimal.valueOf(SeparationProperty.MAX_UNITS))
                            > 0) {
                throw column.error("spec.too-large-here");
            }
        }
        return binder.forAllRows(new SeparationProperty(
                rows,
                x,
                point.get(1),
                size,
                circles,
                circles ? !options.contains("touching") : options.contains("strictly")));
    }
}
