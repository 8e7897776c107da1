package dev.juez.generator.data;

import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.TreeSet;
/** A closed path through some points. Edge i goes from vertex i to the next. */
public record Polygon(List<Point> vertices) {
/** The turn at a vertex, as {@link Point#turn} gives it. */
public int turnAt(int i) { return Point.turn(at(i - 1), at(i), at(i + 1)); }

/** For a simple polygon, 1 if it is counterclockwise and -1 if it is clockwise. */
public int orientation() { return turnAt(vertices.indexOf(Collections.min(vertices))); }

public boolean hasStraightAngle() { return indices().anyMatch(i -> turnAt(i) == 0); }

public boolean isConvex() {
if (vertices.size() < 3 || doublesBack()) { return false; }
int orientation = orientation();
// A star also turns one way only, but it changes between going right and going left more than twice.
return indices().noneMatch(i -> turnAt(i) == -orientation) && indices().filter(i -> goesRight(i) != goesRight(i + 1)).count() == 2;
}

/** Whether edges meet only where one follows another. This is the sweep of Shamos and Hoey. */
public boolean isSimple() {
if (vertices.size() < 3 || doublesBack()) { return false; }
var order = indices().boxed().sorted(Comparator.comparing(this::at)).toList();
if (IntStream.range(1, order.size()).anyMatch(i -> at(order.get(i - 1)).equals(at(order.get(i))))) { return false; }
var crossed = new TreeSet<Integer>(this::compareHeights);
for (int vertex : order) {
var edges = List.of(Math.floorMod(vertex - 1, vertices.size()), vertex);
for (int edge : edges) {
if (right(edge).equals(at(vertex)) && crossed.remove(edge) && meet(crossed.lower(edge), crossed.higher(edge))) { return false; }
}
for (int edge : edges) {
if (left(edge).equals(at(vertex)) && (!crossed.add(edge) || meet(edge, crossed.lower(edge)) || meet(edge, crossed.higher(edge)))) { return false; }
}
}
return true;
}

private boolean doublesBack() {
return indices().anyMatch(i -> at(i).equals(at(i + 1)) || (turnAt(i) == 0 && goesRight(i - 1) != goesRight(i)));
}

private int compareHeights(int one, int other) {
if (left(one).compareTo(left(other)) < 0) { return -compareHeights(other, one); }
int side = Point.turn(left(other), right(other), left(one));
return side != 0 ? side : Point.turn(left(other), right(other), right(one));
}

private boolean meet(@Nullable Integer one, @Nullable Integer other) {
if (one == null || other == null || Math.abs(one - other) == 1 || Math.abs(one - other) == vertices.size() - 1) { return false; }
return straddles(one, other) && straddles(other, one);
}

private boolean straddles(int edge, int line) {
return Point.turn(at(line), at(line + 1), at(edge)) * Point.turn(at(line), at(line + 1), at(edge + 1)) <= 0 && left(edge).compareTo(right(line)) <= 0;
}

private boolean goesRight(int edge) { return at(edge).compareTo(at(edge + 1)) < 0; }

private Point left(int edge) { return at(goesRight(edge) ? edge : edge + 1); }

private Point right(int edge) { return at(goesRight(edge) ? edge + 1 : edge); }

private Point at(int i) { return vertices.get(Math.floorMod(i, vertices.size())); }

private IntStream indices() { return IntStream.range(0, vertices.size()); }
}
