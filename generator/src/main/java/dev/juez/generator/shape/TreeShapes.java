package dev.juez.generator.shape;

import dev.juez.generator.random.SeededRandom;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Shapes for trees. Each gives every vertex from 1 on a parent with a lower number.
 *
 * <p>To add a shape, add a row to {@code TREES}, and describe it under {@code shape.NAME} in both message bundles. It
 * is then used for edge lists and for parent arrays.
 */
public final class TreeShapes {
    private interface ParentGenerator {
        int[] parents(int vertices, SeededRandom random);
    }

    private record TreeShape(String name, int weight, ParentGenerator generator) {}

    /** Each row has a name, a weight from 1 to 3, and the parent of each vertex {@code v} in a tree of {@code n}. */
    private static final List<TreeShape> TREES = List.of(
            new TreeShape("uniform-tree", 3, TreeShapes::uniform),
            new TreeShape("shallow-tree", 2, (n, random) -> parentsBy(n, random::below)),
            new TreeShape("deep-tree", 3, (n, random) -> parentsBy(n, v -> Math.max(0, v - 1 - random.below(3)))),
            new TreeShape("path", 3, (n, random) -> parentsBy(n, v -> v - 1)),
            new TreeShape(
                    "path-with-twigs",
                    2,
                    (n, random) -> parentsBy(n, v -> Math.max(0, v - (random.chance(10) ? 2 : 1)))),
            new TreeShape("star", 3, (n, random) -> parentsBy(n, v -> 0)),
            new TreeShape("binary-tree", 2, (n, random) -> parentsBy(n, v -> (v - 1) / 2)),
            new TreeShape("caterpillar", 2, (n, random) -> parentsBy(n, v -> v % 2 == 1 ? v - 1 : v - 2)),
            new TreeShape("broom", 2, (n, random) -> parentsBy(n, v -> Math.min(v - 1, n / 2))),
            new TreeShape("spider", 2, (n, random) -> {
                int legs = random.chance(50) ? 2 + random.below(2) : (int) Math.sqrt(n) + 1;
                return parentsBy(n, v -> Math.max(0, v - legs));
            }),
            new TreeShape("double-star", 1, (n, random) -> parentsBy(n, v -> v < 2 ? 0 : v % 2)));

    /** The trees as edge lists. If the list has room for more edges, the tree is the backbone of a graph. */
    public static final List<ColumnShape> AS_EDGES = TREES.stream()
            .map(tree -> new ColumnShape(tree.name, tree.weight, s -> {
                var edges = new EdgeListBuilder(s);
                var parents = tree.generator.parents(Math.min(edges.vertices(), s.length + 1), s.random);
                for (int v = 1; v < parents.length; v++) {
                    edges.add(parents[v], v);
                }
                edges.finish(edges::addNearby);
            }))
            .toList();

    /** The trees as parent arrays, with an entry for each vertex after the root. */
    public static final List<ColumnShape> AS_PARENTS = TREES.stream()
            .map(tree -> new ColumnShape(tree.name, tree.weight, s -> {
                var parents = tree.generator.parents(s.length + 1, s.random);
                s.fill(i -> s.low + parents[i + 1]);
            }))
            .toList();

    private TreeShapes() {}

    private static int[] parentsBy(int vertices, IntUnaryOperator parent) {
        return IntStream.range(0, vertices)
                .map(v -> v == 0 ? 0 : parent.applyAsInt(v))
                .toArray();
    }

    /** Aldous's construction: once the vertices are shuffled, every labelled tree is equally likely. */
    private static int[] uniform(int vertices, SeededRandom random) {
        return parentsBy(vertices, v -> Math.min(v - 1, random.below(vertices)));
    }
}
