package dev.juez.generator.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.build.GraphColumns;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.random.SeededRandom;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphShapesTest {
    private static final ParsedSpec GRAPH = new ParsedSpec("N: 1..99, M: 0..999|repeat M:|  u, v: 1..N");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simple(u, v)",
                "connected(N, u, v)",
                "connected(N, u, v, directed)",
                "acyclic(u, v)",
                "bipartite(u, v)",
                "simple(u, v) and connected(N, u, v)",
                "u < v"
            })
    void everyShapeMeetsTheConstraintsOnItsEdges(String condition) {
        var constraint = GRAPH.constraint(condition);
        var system = new ConstraintSystem(GRAPH.layout(), GRAPH.declared(), List.of(constraint));
        var required = GraphColumns.edgeConstraintsOf(system, GRAPH.variable("u"), GRAPH.variable("v"));

        for (var shape : GraphShapes.ALL) {
            for (int m : new int[] {12, 30, 66}) {
                var edges = new ShapeBuffer(m, 1, 12, new SeededRandom(m, shape.name()))
                        .withSecondColumn(1, 12, required)
                        .draw(shape);

                var input = "12 " + m + "|"
                        + IntStream.range(0, m)
                                .mapToObj(i -> edges.first()[i] + " " + edges.second()[i] + "|")
                                .collect(Collectors.joining());
                assertThat(constraint.predicate().holds(GRAPH.read(input)))
                        .as("%s: %s", shape.name(), input)
                        .isTrue();
            }
        }
    }
}
