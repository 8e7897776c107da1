package dev.juez.generator.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.random.SeededRandom;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The contract that every shape in the catalogue must meet. */
class ColumnShapeTest {
    @Property(tries = 60, seed = "1")
    void everyShapeKeepsWithinAnyRange(@ForAll Random random) {
        int width = 1 + random.nextInt(6);
        int length = width * (1 + random.nextInt(12));
        long low = List.of(0L, 1L, -5L, -(1L << 62)).get(random.nextInt(4));
        long high = List.of(low, low + 1, low + length, low + 1_000_000_000, (1L << 62) - 1)
                .get(random.nextInt(5));
        for (var shape : ColumnShape.all().stream()
                .filter(each -> !TreeShapes.AS_PARENTS.contains(each))
                .toList()) {
            var buffer = new ShapeBuffer(length, low, high, new SeededRandom(random.nextLong(), ""))
                    .withSecondColumn(low, high, EdgeConstraints.NONE)
                    .asGrid(width, low)
                    .withSource(new long[] {3, 1, 2});
            var drawn = LongStream.of(buffer.draw(shape).first()).summaryStatistics();
            assertThat(List.of(drawn.getMin(), drawn.getMax()))
                    .as(shape.name())
                    .allMatch(value -> value >= low && value <= high);
        }
    }

    @Test
    void everyShapeHasADescriptionInBothLanguages() {
        var spanish = Locale.forLanguageTag("es");
        assertThat(ColumnShape.all())
                .allSatisfy(shape -> assertThat(shape.description().in(spanish))
                        .isNotEqualTo(shape.description().toString()));
    }
}
