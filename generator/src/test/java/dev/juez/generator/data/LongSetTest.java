package dev.juez.generator.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LongSetTest {
    @Property(tries = 10, seed = "1")
    void behavesAsAHashSetWhileItGrows(@ForAll Random random) {
        var set = new LongSet();
        var expected = new HashSet<Long>();
        int shift = random.nextInt(56);

        for (int i = 0; i < 400; i++) {
            long number = random.nextLong(-100, 100) << shift;
            assertThat(set.add(number)).isEqualTo(expected.add(number));
        }
    }
}
