package dev.juez.generator.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares each graph property with a brute-force definition, on small random multigraphs. */
class GraphPropertyTest {
    private static final ParsedSpec SPEC = new ParsedSpec("N: 1..5, M: 0..6|repeat M:|  u, v: 1..N");

    private record Edge(int from, int to) {
        Edge reversed() {
            return new Edge(/* from= */ to, /* to= */ from);
        }
    }

    @Property(tries = 400, seed = "1")
    void eachPropertyAgreesWithItsDefinition(@ForAll Random random) {
        int n = random.nextInt(1, 6);
        var edges = Stream.generate(() -> new Edge(random.nextInt(n), random.nextInt(n)))
                .limit(random.nextBoolean() ? n - 1 : random.nextInt(7))
                .toList();
        var bothWays =
                edges.stream().flatMap(edge -> Stream.of(edge, edge.reversed())).toList();
        var vertices = IntStream.range(0, n).boxed().toList();
        long components = vertices.stream()
                .map(vertex -> reachable(vertex, bothWays))
                .distinct()
                .count();
        boolean noLoops = edges.stream().allMatch(edge -> edge.from() != edge.to());
        boolean tree = components == 1 && edges.size() == n - 1;
        var expected = Map.of(
                "connected(N, u, v)",
                components == 1,
                "connected(N, u, v, directed)",
                vertices.stream().allMatch(vertex -> reachable(vertex, edges).size() == n),
                "tree(N, u, v)",
                tree,
                "tree(N, u, v, directed)",
                tree
                        && vertices.stream()
                                .anyMatch(root -> reachable(root, edges).size() == n),
                "acyclic(u, v)",
                edges.stream().noneMatch(edge -> reachable(edge.to(), edges).contains(edge.from())),
                "acyclic(u, v, undirected)",
                edges.size() == n - components,
                "simple(u, v)",
                Set.copyOf(bothWays).size() == bothWays.size(),
                "simple(u, v, directed)",
                noLoops && Set.copyOf(edges).size() == edges.size(),
                "bipartite(u, v)",
                IntStream.range(0, 1 << n)
                        .anyMatch(sides -> edges.stream()
                                .allMatch(edge -> ((sides >> edge.from()) & 1) != ((sides >> edge.to()) & 1))));

        var input = n + " " + edges.size() + "|"
                + edges.stream()
                        .map(edge -> (edge.from() + 1) + " " + (edge.to() + 1) + "|")
                        .collect(Collectors.joining());
        var values = SPEC.read(input);

        expected.forEach((property, holds) -> assertThat(
                        SPEC.constraint(property).predicate().holds(values))
                .as("%s for %s", property, input)
                .isEqualTo(holds));
    }

    private static Set<Integer> reachable(int start, List<Edge> edges) {
        var reached = new HashSet<>(Set.of(start));
        for (int round = 0; round < edges.size(); round++) {
            for (var edge : edges) {
                if (reached.contains(edge.from())) {
                    reached.add(edge.to());
                }
            }
        }
        return reached;
    }
}
