package dev.juez.generator.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputValuesTest {
    private final ParsedSpec spec = new ParsedSpec("repeat 0..9 until end:|  k: 0..3, a: k of 1..9");
    private final InputValues values = spec.read("2 1 2|0|3 7 8 9|");
    private final NestingLevel lines = spec.variable("k").level();

    @Test
    void reorderedRowsTakeTheirNestedRowsAlong() {
        values.replaceRun(lines, 0, new int[] {2, 0, 1, 0});

        assertThat(spec.write(values)).isEqualTo("3 7 8 9|2 1 2|0|2 1 2|");
    }

    @Test
    void droppedRowsTakeTheirNestedRowsAlong() {
        values.dropFrom(lines, 1);

        assertThat(spec.write(values)).isEqualTo("2 1 2|");
        assertThat(values.rows(spec.variable("a").level())).isEqualTo(2);
    }

    @Test
    void aTraversalKeepsOuterRowsInStepAndRestoresTheCursor() {
        var traversal = RowTraversal.over(
                        List.of(spec.variable("a").level()),
                        spec.layout().root().level())
                .orElseThrow();
        values.moveTo(lines, 1);
        var visited = new ArrayList<String>();

        traversal.forEach(
                values, row -> visited.add(values.get(spec.variable("k")) + ":" + values.get(spec.variable("a"))));

        assertThat(visited).containsExactly("2:1", "2:2", "3:7", "3:8", "3:9");
        assertThat(values.row(lines)).isOne();
    }
}
