package dev.juez.generator.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.data.UnionFind;
import dev.juez.generator.random.SeededRandom;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract that every tree shape must meet. */
class TreeShapesTest {
    @Property(tries = 40, seed = "1")
    void everyParentComesBeforeItsChild(@ForAll Random random) {
        int n = random.nextInt(2, 60);
        for (var shape : TreeShapes.AS_PARENTS) {
            var parents = new ShapeBuffer(n - 1, 1, n, new SeededRandom(random.nextLong(), ""))
                    .draw(shape)
                    .first();

            assertThat(IntStream.rangeClosed(2, n))
                    .as(shape.name())
                    .allMatch(child -> parents[child - 2] >= 1 && parents[child - 2] < child);
        }
    }

    @Property(tries = 40, seed = "2")
    void everyEdgeListIsASpanningTree(@ForAll Random random) {
        int n = random.nextInt(2, 60);
        for (var shape : TreeShapes.AS_EDGES) {
            var edges = edges(shape, n, random.nextLong());

            var components = new UnionFind(n);
            for (int i = 0; i < n - 1; i++) {
                components.join((int) edges.first()[i], (int) edges.second()[i]);
            }
            assertThat(components.count()).as(shape.name()).isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({"path, 2", "star, 29", "binary-tree, 3", "caterpillar, 3", "double-star, 15"})
    void aShapeHasTheGreatestDegreeThatItsNameImplies(String name, long degree) {
        var shape = TreeShapes.AS_EDGES.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        var edges = edges(shape, 30, 1);

        var degrees = LongStream.concat(LongStream.of(edges.first()), LongStream.of(edges.second()))
                .boxed()
                .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()));
        assertThat(Collections.max(degrees.values())).isEqualTo(degree);
    }

    private static ShapeBuffer edges(ColumnShape shape, int vertices, long seed) {
        return new ShapeBuffer(vertices - 1, 0, vertices - 1, new SeededRandom(seed, ""))
                .withSecondColumn(0, vertices - 1, EdgeConstraints.NONE)
                .draw(shape);
    }
}
