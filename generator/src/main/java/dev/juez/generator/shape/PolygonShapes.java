package dev.juez.generator.shape;

import dev.juez.generator.data.Point;
import dev.juez.generator.data.Polygon;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Polygons that fill two columns. A shape whose range is too small for it leaves the columns without a polygon. */
public final class PolygonShapes {
    private static final int REDRAWS = 20;

    /** In the order in which they are tried when the preferred one does not fit. */
    public static final List<ColumnShape> CONVEX = List.of(
            new ColumnShape("convex-lattice", 3, s -> lattice(s, true)),
            new ColumnShape("convex-box", 3, PolygonShapes::box),
            new ColumnShape("convex-parabola", 2, PolygonShapes::parabola),
            new ColumnShape("convex-round", 3, PolygonShapes::round),
            new ColumnShape("convex-tight", 2, s -> lattice(s, false)));

    public static final List<ColumnShape> SIMPLE = Stream.concat(
                    Stream.of(
                            new ColumnShape("polygon-fan", 3, s -> throughRandomPoints(s, PolygonShapes::fan)),
                            new ColumnShape(
                                    "polygon-monotone", 3, s -> throughRandomPoints(s, PolygonShapes::monotone)),
                            new ColumnShape("polygon-comb", 3, PolygonShapes::comb)),
                    CONVEX.stream())
            .toList();

    private PolygonShapes() {}

    /** Edges in the shortest different directions, which fit the most vertices into a square. */
    private static void lattice(ShapeBuffer s, boolean stretched) {
        var quarter = new ArrayList<Point>();
        long side = 0;
        for (int length = 1; 4 * quarter.size() < s.length; length++) {
            for (int dy : s.random.permutation(length)) {
                if (4 * quarter.size() < s.length
                        && BigInteger.valueOf(dy)
                                .gcd(BigInteger.valueOf(length))
                                .equals(BigInteger.ONE)) {
                    quarter.add(new Point(length - dy, dy));
                    side += length;
                }
            }
        }
        if (side > Math.min(width(s), height(s))) {
            return;
        }
        quarter.sort((a, b) -> Point.turn(new Point(0, 0), b, a));
        long scaleX = stretched ? width(s) / side : 1;
        long scaleY = stretched ? height(s) / side : 1;
        long left = s.random.between(0, width(s) - side * scaleX);
        long bottom = s.random.between(0, height(s) - side * scaleY);
        long x = quarter.stream().mapToLong(Point::y).sum();
        long y = 0;
        var points = new ArrayList<Point>();
        for (int turn = 0; turn < 4; turn++) {
            for (var edge : quarter) {
                x += edge.x();
                y += edge.y();
                points.add(new Point(left + x * scaleX, bottom + y * scaleY));
            }
            quarter.replaceAll(edge -> new Point(-edge.y(), edge.x()));
        }
        write(s, points);
    }

    /** The corners of the whole range, and points on its sides. */
    private static void box(ShapeBuffer s) {
        long w = width(s);
        long h = height(s);
        if (w + h < (s.length + 1) / 2 || w + h > Long.MAX_VALUE / 2 || w < 0 || h < 0) {
            return;
        }
        var places = new TreeSet<>(List.of(0L, w, w + h, 2 * w + h));
        while (places.size() < s.length) {
            places.add(s.random.between(0, 2 * (w + h) - 1));
        }
        write(
                s,
                places.stream()
                        .map(at -> at < w + h
                                ? new Point(Math.min(at, w), Math.max(0, at - w))
                                : new Point(Math.max(0, 2 * w + h - at), Math.min(h, 2 * (w + h) - at)))
                        .toList());
    }

    private static void parabola(ShapeBuffer s) {
        long half = Math.max(1, s.length / 2);
        if (width(s) < 2 * half || height(s) < half * half) {
            return;
        }
        long scaleX = width(s) / (2 * half);
        long scaleY = s.random.chance(50) ? height(s) / (half * half) : 1;
        write(
                s,
                LongStream.rangeClosed(-half, half)
                        .mapToObj(i -> new Point((i + half) * scaleX, i * i * scaleY))
                        .toList());
    }

    /** The convex hull of random points on an ellipse. */
    private static void round(ShapeBuffer s) {
        var points = new TreeSet<Point>();
        for (int i = 0; i < 2 * s.length + 8; i++) {
            double angle = s.random.below(1 << 30) * 2 * Math.PI / (1 << 30);
            points.add(new Point(
                    Math.round((1 + StrictMath.cos(angle)) / 2 * (double) width(s)),
                    Math.round((1 + StrictMath.sin(angle)) / 2 * (double) height(s))));
        }
        var hull = new ArrayList<Point>();
        for (var direction : List.of(points, points.descendingSet())) {
            int kept = hull.size();
            for (var point : direction) {
                while (hull.size() >= kept + 2
                        && Point.turn(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point) <= 0) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
        }
        write(s, hull);
    }

    /** Long teeth above a base. */
    private static void comb(ShapeBuffer s) {
        int teeth = s.length - 2;
        long step = width(s) / Math.max(1, teeth);
        if (step == 0 || height(s) < 2) {
            return;
        }
        var points = new ArrayList<>(List.of(new Point(width(s), 0), new Point(0, 0)));
        for (int i = 0; i < teeth; i++) {
            points.add(new Point(i * step, i % 2 == 0 ? height(s) : 1));
        }
        write(s, points);
    }

    /** Joins random points, replacing any at which the path goes straight on, since a spec may forbid that. */
    private static void throughRandomPoints(ShapeBuffer s, UnaryOperator<List<Point>> join) {
        if ((width(s) + 1.0) * (height(s) + 1.0) < s.length || s.length < 3) {
            return;
        }
        var points = new TreeSet<Point>();
        int redraws = Math.min(REDRAWS, 100_000 / s.length);
        for (int round = 0; round <= redraws && points.size() < s.length; round++) {
            while (points.size() < s.length) {
                points.add(new Point(s.random.between(0, width(s)), s.random.between(0, height(s))));
            }
            var polygon = new Polygon(join.apply(new ArrayList<>(points)));
            write(s, polygon.vertices());
            IntStream.range(0, s.length)
                    .filter(i -> polygon.turnAt(i) == 0)
                    .forEach(i -> points.remove(polygon.vertices().get(i)));
        }
    }

    /** Orders sorted points by their angle from the first. */
    private static List<Point> fan(List<Point> points) {
        var origin = points.get(0);
        points.subList(1, points.size()).sort((a, b) -> Point.turn(origin, b, a));
        int lastRay = points.size() - 1;
        while (lastRay > 1 && Point.turn(origin, points.get(lastRay - 1), points.get(lastRay)) == 0) {
            lastRay--;
        }
        Collections.reverse(points.subList(lastRay, points.size()));
        return points;
    }

    /** Goes right through the sorted points below the line between the first and last, and back through the rest. */
    private static List<Point> monotone(List<Point> points) {
        var sides = points.stream()
                .collect(Collectors.partitioningBy(
                        point -> Point.turn(points.get(0), points.get(points.size() - 1), point) > 0));
        var path = new ArrayList<>(sides.getOrDefault(false, List.of()));
        sides.getOrDefault(true, List.of()).stream()
                .sorted(Comparator.reverseOrder())
                .forEach(path::add);
        return path;
    }

    /** Writes a random selection of the points, in order. They are relative to the range's lower left corner. */
    private static void write(ShapeBuffer s, List<Point> points) {
        int taken = 0;
        for (int i = 0; i < points.size() && points.size() >= s.length; i++) {
            if (s.random.below(points.size() - i) < s.length - taken) {
                s.first[taken] = s.clamp(s.low + points.get(i).x());
                s.second[taken++] =
                        Math.min(s.secondHigh, s.secondLow + points.get(i).y());
            }
        }
    }

    private static long width(ShapeBuffer s) {
        return s.high - s.low;
    }

    private static long height(ShapeBuffer s) {
        return s.secondHigh - s.secondLow;
    }
}
