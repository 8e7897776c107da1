package dev.juez.generator.build;

import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a list of edges that resembles another, on the vertices from {@code low} to {@code high}. */
record RelatedEdges(long low, long high, boolean directed, SeededRandom random) {
    record Edge(long from, long to) {
        Edge reversed() {
            return new Edge(to, from);
        }

        Edge ascending() {
            return from <= to ? this : reversed();
        }

        /** @param order as in {@link EdgeConstraints#order} */
        Edge inOrder(int order) {
            if (order == 0) {
                return this;
            }
            return order < 0 ? ascending() : ascending().reversed();
        }
    }

    /** @param wanted how many edges a complement should have */
    List<Edge> resembling(long[] from, long[] to, RelatedColumns.Likeness likeness, int wanted) {
        List<Edge> edges = IntStream.range(0, from.length)
                .mapToObj(i -> new Edge(from[i], to[i]))
                .collect(Collectors.toCollection(ArrayList::new));
        return switch (likeness) {
            case NEARLY_EQUAL -> {
                changeOne(edges);
                yield edges;
            }
            case REORDERED ->
                random.shuffled(edges).stream()
                        .map(edge -> !directed && random.chance(50) ? edge.reversed() : edge)
                        .toList();
            case RELABELLED -> random.shuffled(relabelled(edges));
            case COMPLEMENTARY -> absent(edges, wanted);
            case EQUAL, NEARLY_EMPTY, NEARLY_FULL -> edges;
        };
    }

    /** Moves a leaf if there is one, which keeps a tree a tree. Otherwise replaces an edge. */
    private void changeOne(List<Edge> edges) {
        var degrees = new HashMap<Long, Integer>();
        edges.forEach(edge -> List.of(edge.from, edge.to).forEach(end -> degrees.merge(end, 1, Integer::sum)));
        for (int i : random.permutation(edges.size())) {
            var edge = edges.get(i);
            boolean leafLast = degrees.getOrDefault(edge.to, 0) == 1;
            if (leafLast || (!directed && degrees.getOrDefault(edge.from, 0) == 1)) {
                new RandomOrderRange(low, high, random)
                        .values(1)
                        .filter(vertex -> vertex != edge.from && vertex != edge.to)
                        .findFirst()
                        .ifPresent(vertex ->
                                edges.set(i, leafLast ? new Edge(vertex, edge.to) : new Edge(edge.from, vertex)));
                return;
            }
        }
        if (!edges.isEmpty()) {
            absent(edges, 1).forEach(edge -> edges.set(random.below(edges.size()), edge));
        }
    }

    private List<Edge> relabelled(List<Edge> edges) {
        var vertices = edges.stream()
                .flatMap(edge -> Stream.of(edge.from, edge.to))
                .distinct()
                .toList();
        var shuffled = random.shuffled(vertices);
        var labels = new HashMap<Long, Long>();
        IntStream.range(0, vertices.size()).forEach(i -> labels.put(vertices.get(i), shuffled.get(i)));
        return edges.stream()
                .map(edge -> new Edge(labels.getOrDefault(edge.from, low), labels.getOrDefault(edge.to, low)))
                .toList();
    }

    /** Up to {@code count} edges that the list lacks. */
    private List<Edge> absent(List<Edge> edges, int count) {
        var present = edges.stream()
                .map(edge -> directed ? edge : edge.ascending())
                .collect(Collectors.toCollection(HashSet::new));
        int n = (int) Math.min(high - low + 1, RandomOrderRange.MAX_LISTED);
        var pairs = n < RandomOrderRange.MAX_LISTED
                ? Arrays.stream(random.permutation(n * n)).mapToObj(i -> new Edge(low + i / n, low + i % n))
                : Stream.generate(() -> new Edge(random.between(low, high), random.between(low, high)))
                        .limit(4L * count + 20);
        return pairs.filter(edge -> edge.from != edge.to && present.add(directed ? edge : edge.ascending()))
                .limit(count)
                .toList();
    }
}
