package dev.juez.generator.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A closed path through some points. Edge i goes from vertex i to the next. */
public record Polygon(List<Point> vertices) {
    /** The turn at a vertex, as {@link Point#turn} gives it. */
    public int turnAt(int i) {
        return Point.turn(at(i - 1), at(i), at(i + 1));
    }

    /** For a simple polygon, 1 if it is counterclockwise and -1 if it is clockwise. */
    public int orientation() {
        return turnAt(vertices.indexOf(Collections.min(vertices)));
    }

    public boolean hasStraightAngle() {
        return indices().anyMatch(i -> turnAt(i) == 0);
    }

    public boolean isConvex() {
        if (vertices.size() < 3 || doublesBack()) {
            return false;
        }
        int orientation = orientation();
        // A star also turns one way only, but it changes between going right and going left more than twice.
        return indices().noneMatch(i -> turnAt(i) == -orientation)
                && indices().filter(i -> goesRight(i) != goesRight(i + 1)).count() == 2;
    }

    /** Whether edges meet only where one follows another. This is the sweep of Shamos and Hoey. */
    public boolean isSimple() {
        if (vertices.size() < 3 || doublesBack()) {
            return false;
        }
        var corners = new ArrayList<Corner>();
        var closing = edge(vertices.size() - 1);
        var in = closing;
        for (int i = 0; i < vertices.size(); i++) {
            var out = i == closing.index ? closing : edge(i);
            corners.add(new Corner(at(i), List.of(in, out)));
            in = out;
        }
        corners.sort(Comparator.comparing(Corner::point));
        var crossed = new TreeSet<>(Polygon::compareHeights);
        for (int i = 0; i < corners.size(); i++) {
            var point = corners.get(i).point;
            var edges = corners.get(i).edges;
            if (i > 0 && point.equals(corners.get(i - 1).point)) {
                return false;
            }
            for (var edge : edges) {
                if (edge.right.equals(point)
                        && crossed.remove(edge)
                        && meet(crossed.lower(edge), crossed.higher(edge))) {
                    return false;
                }
            }
            for (var edge : edges) {
                if (edge.left.equals(point)
                        && (!crossed.add(edge)
                                || meet(edge, crossed.lower(edge))
                                || meet(edge, crossed.higher(edge)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private record Corner(Point point, List<Side> edges) {}

    private record Side(int index, Point left, Point right) {
        boolean straddles(Side line) {
            return Point.turn(line.left, line.right, left) * Point.turn(line.left, line.right, right) <= 0
                    && left.compareTo(line.right) <= 0;
        }
    }

    private Side edge(int i) {
        return goesRight(i) ? new Side(i, at(i), at(i + 1)) : new Side(i, at(i + 1), at(i));
    }

    /** Whether a vertex is repeated at once, or an edge goes back along the one before. */
    public boolean doublesBack() {
        return indices().anyMatch(i -> at(i).equals(at(i + 1)) || (turnAt(i) == 0 && goesRight(i - 1) != goesRight(i)));
    }

    private static int compareHeights(Side one, Side other) {
        if (one.left.compareTo(other.left) < 0) {
            return -compareHeights(other, one);
        }
        int side = Point.turn(other.left, other.right, one.left);
        return side != 0 ? side : Point.turn(other.left, other.right, one.right);
    }

    private boolean meet(@Nullable Side one, @Nullable Side other) {
        if (one == null || other == null) {
            return false;
        }
        int apart = Math.abs(one.index - other.index);
        return apart != 1 && apart != vertices.size() - 1 && one.straddles(other) && other.straddles(one);
    }

    private boolean goesRight(int edge) {
        return at(edge).compareTo(at(edge + 1)) < 0;
    }

    private Point at(int i) {
        return vertices.get(Math.floorMod(i, vertices.size()));
    }

    private IntStream indices() {
        return IntStream.range(0, vertices.size());
    }
}
