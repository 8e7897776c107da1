package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.BadInputException;
import dev.juez.generator.data.Point;
import dev.juez.generator.data.Polygon;
import dev.juez.generator.random.SeededRandom;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the sweeps with checks of every pair, on small grids where degenerate cases are common. */
class GeometryTest {
    private final SeededRandom random = new SeededRandom(1, "geometry");

    @Test
    void polygonsAreJudgedAsByEveryPairOfEdges() {
        for (int i = 0; i < 30_000; i++) {
            var points = Stream.generate(() -> new Point(random.below(4), random.below(4)))
                    .limit(4 + random.below(4))
                    .toList();
            var polygon = new Polygon(points);
            boolean simple = isSimple(points);
            long turns = Stream.iterate(0, k -> k + 1)
                    .limit(points.size())
                    .map(polygon::turnAt)
                    .filter(turn -> turn != 0)
                    .distinct()
                    .count();
            assertThat(List.of(polygon.isSimple(), polygon.isConvex()))
                    .as("%s", points)
                    .containsExactly(simple, simple && turns == 1);
        }
    }

    private static boolean isSimple(List<Point> points) {
        int n = points.size();
        boolean simple = points.stream().distinct().count() == n;
        for (int i = 0; i < n; i++) {
            for (int j = i + 2; j < (i == 0 ? n - 1 : n); j++) {
                simple &= !edge(points, i).intersectsLine(edge(points, j));
            }
        }
        return simple;
    }

    private static Line2D edge(List<Point> points, int i) {
        var from = points.get(i);
        var to = points.get((i + 1) % points.size());
        return new Line2D.Double((double) from.x(), (double) from.y(), (double) to.x(), (double) to.y());
    }

    @Test
    void circlesAreJudgedAsByEveryPair() {
        for (boolean touching : List.of(false, true)) {
            var rows = "repeat 4: x, y: 0..9, r: 0..3|require ";
            var swept = SpecFixtures.spec(rows + "disjoint_circles(x, y, r" + (touching ? ", touching)" : ")"));
            var paired = SpecFixtures.spec(rows + "pairs((x - other(x))^2 + (y - other(y))^2 " + (touching ? ">=" : ">")
                    + " (r + other(r))^2)");
            for (int i = 0; i < 2000; i++) {
                var input = String.join(
                        "",
                        Stream.generate(() -> random.below(10) + " " + random.below(10) + " " + random.below(4) + "|")
                                .limit(4)
                                .toList());
                assertThat(accepts(swept, input)).as(input).isEqualTo(accepts(paired, input));
            }
        }
    }

    private static boolean accepts(Spec spec, String input) {
        try {
            return SpecFixtures.read(spec, input).isClean();
        } catch (BadInputException e) {
            return false;
        }
    }
}
