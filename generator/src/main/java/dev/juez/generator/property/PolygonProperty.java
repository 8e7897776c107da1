package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Polygon;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.util.List;

/**
 * True if the points, in order, are the vertices of a convex or of a simple polygon.
 *
 * @param strict whether three consecutive vertices may not be collinear
 * @param orientation 1 for counterclockwise, -1 for clockwise, 0 for either
 */
public record PolygonProperty(
        boolean convex, boolean strict, int orientation, RowTraversal traversal, Variable x, Variable y)
        implements PointSetProperty {
    @Override
    public boolean test(InputValues values) {
        var polygon = new Polygon(points(values));
        return (convex || polygon.isSimple()) && acceptsCorners(polygon) && polygon.orientation() != -orientation;
    }

    /** The checks that take linear time, which suffice for a path that is known not to cross itself. */
    public boolean acceptsCorners(Polygon polygon) {
        return (convex ? polygon.isConvex() : !polygon.doublesBack()) && !(strict && polygon.hasStraightAngle());
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var rows = ranges.rows(traversal);
        double least = rows.low().doubleValue();
        double width = (double) PointSetProperty.span(x, ranges);
        double height = (double) PointSetProperty.span(y, ranges);
        boolean fits = !convex
                ? least <= (width + 1) * (height + 1)
                : strict ? shortestPerimeter(least) <= 2 * (width + height) : least <= 2 * (width + height);
        return RangeTruth.possibleIf(fits && rows.high().doubleValue() >= 3);
    }

    /** The least sum of |dx| + |dy| over this many edges, no two in the same direction. */
    private static double shortestPerimeter(double edges) {
        double perimeter = 0;
        double left = Math.min(edges, 1e8);
        for (int length = 1; left > 0; length++) {
            double taken = Math.min(left, 4.0 * totient(length));
            perimeter += taken * length;
            left -= taken;
        }
        return perimeter;
    }

    private static int totient(int n) {
        int result = n;
        int rest = n;
        for (int factor = 2; factor * factor <= rest; factor++) {
            result -= rest % factor == 0 ? result / factor : 0;
            while (rest % factor == 0) {
                rest /= factor;
            }
        }
        return rest > 1 ? result - result / rest : result;
    }

    @Override
    public List<Term> parts() {
        return List.of(new VariableReference(x), new VariableReference(y));
    }
}
