package dev.juez.generator.property;

import dev.juez.files.Message;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.property.GraphProperty.Kind;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Finds the edge, cycle or vertex that breaks a graph property, and describes it with the input's own vertex numbers.
 */
final class GraphViolationFinder {
    private static final int SHOWN = 12;

    private final GraphProperty property;
    private final InputValues values;
    private final long vertices;
    private final int rows;
    // The two ends of edge e are at 2e and 2e + 1, numbered from 0.
    private final long[] ends;
    private int length;

    GraphViolationFinder(GraphProperty property, InputValues values) {
        this.property = property;
        this.values = values;
        vertices = property.vertices().evaluateLong(values);
        rows = property.traversal().length(values);
        ends = new long[2 * Math.max(0, rows)];
    }

    Optional<Message> find() {
        if (rows < 0) {
            return flaw("uneven-columns");
        }
        boolean spans = property.kind() == Kind.TREE || property.kind() == Kind.CONNECTED;
        if (vertices < 0 || (spans && vertices > rows + 1L)) {
            return flaw("edge-count", vertices, rows);
        }
        if (!property.traversal().allMatch(values, this::addEdge)) {
            return atEdge(OptionalInt.of(length / 2 - 1), "no-such-vertex");
        }
        var graph = new EdgeListGraph(vertices, Arrays.copyOf(ends, length));
        boolean directed = property.directed();
        return switch (property.kind()) {
            case TREE -> ofTree(graph);
            case CONNECTED ->
                directed
                        ? noPath(graph.unreached(false), false).or(() -> noPath(graph.unreached(true), true))
                        : noPath(graph.disconnectedVertex(), false);
            case SIMPLE -> atEdge(graph.selfLoop(), "loop").or(() -> repeated(graph));
            case ACYCLIC -> directed ? cycle(graph) : atEdge(graph.cycleEdge(), "closes-cycle");
            case BIPARTITE -> atEdge(graph.oddCycleEdge(), "closes-odd-cycle");
        };
    }

    /** Adds the current row's edge, and returns whether both its endpoints are valid vertices. */
    private boolean addEdge(int row) {
        var to = property.to();
        long a = property.from().evaluateLong(values) - property.first();
        long b = to == null ? vertices - rows + row : to.evaluateLong(values) - property.first();
        if (to == null && rows == vertices && (a < 0 || a == b)) {
            return true; // This row marks the root, and is not an edge.
        }
        ends[length++] = a;
        ends[length++] = b;
        return Math.min(a, b) >= 0 && Math.max(a, b) < vertices;
    }

    private Optional<Message> ofTree(EdgeListGraph graph) {
        return atEdge(graph.cycleEdge(), "closes-cycle")
                .or(() -> property.directed() ? atEdge(graph.secondIncomingEdge(), "second-parent") : Optional.empty())
                .or(() -> graph.edges() == vertices - 1 ? Optional.empty() : noPath(graph.disconnectedVertex(), false))
                .or(() ->
                        graph.edges() == vertices - 1 ? Optional.empty() : flaw("edge-count", vertices, graph.edges()));
    }

    private Optional<Message> repeated(EdgeListGraph graph) {
        var edges = graph.repeatedEdges(property.directed());
        return edges.length == 0 ? Optional.empty() : flaw("repeated-edge", edge(edges[1]), edges[0] + 1);
    }

    private Optional<Message> cycle(EdgeListGraph graph) {
        var edges = graph.directedCycle();
        if (edges.isEmpty()) {
            return Optional.empty();
        }
        var path =
                edges.stream().limit(SHOWN).map(edge -> label(2 * edge) + " → ").collect(Collectors.joining());
        return flaw("cycle", path + (edges.size() > SHOWN ? "… → " : "") + label(2 * edges.get(0)));
    }

    private Optional<Message> noPath(OptionalInt vertex, boolean backwards) {
        if (vertex.isEmpty()) {
            return Optional.empty();
        }
        long first = property.first();
        long other = first + vertex.getAsInt();
        return backwards ? flaw("no-path", other, first) : flaw("no-path", first, other);
    }

    private Optional<Message> atEdge(OptionalInt edge, String key) {
        return edge.isEmpty() ? Optional.empty() : flaw(key, edge(edge.getAsInt()));
    }

    private Message edge(int edge) {
        return property.to() == null
                ? Message.of("generator", "graph.parent", label(2 * edge + 1), label(2 * edge))
                : Message.of("generator", "graph.edge", edge + 1, label(2 * edge), label(2 * edge + 1));
    }

    private long label(int end) {
        return ends[end] + property.first();
    }

    private static Optional<Message> flaw(String key, Object... arguments) {
        return Optional.of(Message.of("generator", "graph." + key, arguments));
    }
}
