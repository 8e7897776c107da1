package dev.juez.generator.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RelationTest {
    @ParameterizedTest
    @EnumSource(Relation.class)
    void mirroringSwapsTheSidesAndTheOppositeNegates(Relation relation) {
        for (int order = -1; order <= 1; order++) {
            assertThat(relation.mirrored().allows(-order)).isEqualTo(relation.allows(order));
            assertThat(relation.opposite().allows(order)).isNotEqualTo(relation.allows(order));
        }
    }

    @Property(tries = 300, seed = "1")
    void theTruthForTwoRangesIsThatOfAllTheirPairs(@ForAll Relation relation, @ForAll Random random) {
        int aLow = random.nextInt(5);
        int aHigh = aLow + random.nextInt(3);
        int bLow = random.nextInt(5);
        int bHigh = bLow + random.nextInt(3);
        var outcomes = new HashSet<Boolean>();
        for (int a = aLow; a <= aHigh; a++) {
            for (int b = bLow; b <= bHigh; b++) {
                outcomes.add(relation.allows(Integer.compare(a, b)));
            }
        }

        assertThat(relation.truthFor(Interval.of(aLow, aHigh), Interval.of(bLow, bHigh)))
                .isEqualTo(RangeTruth.of(!outcomes.contains(false), !outcomes.contains(true)));
    }
}
