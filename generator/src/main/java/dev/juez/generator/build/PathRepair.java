package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.property.ReachableProperty;

/** Makes one vertex reach another by renumbering vertices, which keeps the graph's shape and its other properties. */
final class PathRepair {
    private final BuildState state;
    private final InputValues values;
    private final ReachableProperty path;
    private final int start;
    private final int end;
    private final int order;

    PathRepair(BuildState state, ReachableProperty path) {
        this.state = state;
        this.path = path;
        values = state.values;
        var level = path.from().level();
        start = values.startRow(level, path.traversal().enclosingLevel(level));
        end = values.endRow(level, path.traversal().enclosingLevel(level));
        order = GraphColumns.edgeConstraintsOf(state.system, path.from(), path.to())
                .order();
    }

    /** Often makes the target the farthest vertex, so that the path is long. */
    void apply() {
        long source = path.source().evaluateLong(values);
        long target = path.target().evaluateLong(values);
        if (start == end || source == target || (path.holds(values) && state.random.chance(70))) {
            return;
        }
        if (path.directed() && order != 0) {
            redirectEdge(source, target);
            return;
        }
        for (int i = 0; i < 3 && path.reached(values).length <= (end - start) / 4 + 1; i++) {
            int before = path.reached(values).length;
            long other = values.get(path.from(), (int) state.random.between(start, end - 1L));
            exchange(source, other);
            if (path.reached(values).length < before) {
                exchange(source, other);
            }
        }
        var reached = path.reached(values);
        if (reached.length > 1) {
            exchange(
                    target,
                    reached[state.random.chance(60) ? reached.length - 1 : 1 + state.random.below(reached.length - 1)]);
        }
    }

    /** Where every edge must go up, or down, the numbers cannot change. One edge is then made to end at the target. */
    private void redirectEdge(long source, long target) {
        if (path.holds(values)) {
            return;
        }
        int row = (int) state.random.between(start, end - 1L);
        values.set(path.to(), row, values.get(path.from(), row));
        long last = source;
        for (int vertex : path.reached(values)) {
            last = Long.compare(vertex, target) == order ? vertex : last;
        }
        values.set(path.from(), row, last);
        values.set(path.to(), row, target);
    }

    private void exchange(long one, long other) {
        for (int row = start; row < end; row++) {
            long from = exchanged(values.get(path.from(), row), one, other);
            long to = exchanged(values.get(path.to(), row), one, other);
            boolean flip = order != 0 && Long.compare(from, to) == -order;
            values.set(path.from(), row, flip ? to : from);
            values.set(path.to(), row, flip ? from : to);
        }
    }

    private static long exchanged(long vertex, long one, long other) {
        return vertex == one ? other : vertex == other ? one : vertex;
    }
}
