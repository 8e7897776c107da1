package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Point;
import dev.juez.generator.data.Polygon;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.PointSetProperty;
import dev.juez.generator.property.PolygonProperty;
import dev.juez.generator.property.SeparationProperty;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.EdgeConstraints;
import dev.juez.generator.shape.PolygonShapes;
import dev.juez.generator.shape.SeparatedShapes;
import dev.juez.generator.shape.ShapeBuffer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Generates the columns of a polygon, or of points or circles that keep apart, so that their property holds. */
public final class PointColumns {
    private final BuildState state;
    private final PointSetProperty property;
    private final int rows;
    private final IntegerRange xs;
    private final IntegerRange ys;

    PointColumns(BuildState state, PointSetProperty property, int rows) {
        this.state = state;
        this.property = property;
        this.rows = rows;
        xs = rangeOf(property.x());
        ys = rangeOf(property.y());
    }

    /** The properties of point sets that a system requires. */
    public static List<PointSetProperty> propertiesOf(ConstraintSystem system) {
        return system.constraints().stream()
                .map(Constraint::predicate)
                .filter(PointSetProperty.class::isInstance)
                .map(PointSetProperty.class::cast)
                .toList();
    }

    public static List<ColumnShape> shapesOf(PointSetProperty property) {
        return property instanceof PolygonProperty polygon
                ? (polygon.convex() ? PolygonShapes.CONVEX : PolygonShapes.SIMPLE)
                : SeparatedShapes.ALL;
    }

    /** Uses the preferred shape if it is one of the property's, and otherwise any of those. */
    void generate(ShapeChoice preferred) {
        var shapes = shapesOf(property);
        var shape = shapes.contains(preferred.shape()) ? preferred.shape() : state.random.pick(shapes);
        if (property instanceof PolygonProperty polygon) {
            generatePolygon(polygon, shape, preferred.subrange());
        } else if (property instanceof SeparationProperty separation) {
            generateSeparated(separation, shape);
        }
    }

    private void generatePolygon(PolygonProperty polygon, ColumnShape preferred, ValueSubrange subrange) {
        var context = state.numberContext(property.x(), rows, BigInteger.ONE);
        var points = pointsOf(buffer(subrange.within(xs, context), subrange.within(ys, context))
                .draw(preferred));
        var others =
                Stream.concat(Stream.of(preferred), shapesOf(property).stream()).iterator();
        while (!polygon.acceptsCorners(new Polygon(points))) {
            if (!others.hasNext()) {
                return;
            }
            points = pointsOf(buffer(xs, ys).draw(others.next()));
        }
        int wanted = polygon.orientation() != 0 ? polygon.orientation() : state.random.chance(50) ? 1 : -1;
        if (new Polygon(points).orientation() != wanted) {
            Collections.reverse(points);
        }
        Collections.rotate(points, state.random.below(rows));
        enqueue(property.x(), points.stream().mapToLong(Point::x).toArray(), xs);
        enqueue(property.y(), points.stream().mapToLong(Point::y).toArray(), ys);
    }

    private void generateSeparated(SeparationProperty separation, ColumnShape shape) {
        var buffer = buffer(xs, ys);
        int gap = separation.strict() ? 1 : 0;
        var size = separation.size();
        var level = property.x().level();
        var column = VariableReference.variableOf(size).filter(variable -> variable.level() == level);
        long diameter;
        if (column.isPresent()) {
            var radius = column.get();
            var range = rangeOf(radius);
            var room = BigDecimal.valueOf(
                    (SeparatedShapes.widestStep(buffer) - gap) / 2, property.x().decimals());
            long low = range.low().longValue();
            long most = range.clamp(radius.unitsOf(room, RoundingMode.FLOOR)).longValue();
            long high = state.random.chance(50) ? most : state.random.logUniform(low, most);
            long least = shape.equals(SeparatedShapes.SCATTERED) ? low : high;
            enqueue(
                    radius,
                    LongStream.generate(() -> state.random.between(least, high))
                            .limit(rows)
                            .toArray(),
                    range);
            diameter = separation.diameter(radius.valueOf(BigInteger.valueOf(high)));
        } else {
            state.feasibility.enter(state.values, level);
            diameter = separation.diameter(size.range(state.feasibility).high());
        }
        buffer.withSource(new long[] {diameter + gap}).draw(shape);
        enqueue(property.x(), buffer.first(), xs);
        enqueue(property.y(), buffer.second(), ys);
    }

    private IntegerRange rangeOf(Variable variable) {
        return state.columnRange(variable.level(), variable, true);
    }

    private ShapeBuffer buffer(IntegerRange across, IntegerRange down) {
        return new ShapeBuffer(rows, across.low().longValue(), across.high().longValue(), state.random)
                .withSecondColumn(down.low().longValue(), down.high().longValue(), EdgeConstraints.NONE);
    }

    private List<Point> pointsOf(ShapeBuffer buffer) {
        return IntStream.range(0, rows)
                .mapToObj(i -> new Point(buffer.first()[i], buffer.second()[i]))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void enqueue(Variable variable, long[] column, IntegerRange range) {
        state.queues[variable.id()] = new ColumnQueue(column, range, true);
    }
}
