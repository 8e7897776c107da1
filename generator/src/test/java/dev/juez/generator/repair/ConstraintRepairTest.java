package dev.juez.generator.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.random.SeededRandom;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConstraintRepairTest {
    private static final int LENGTH = 8;
    private static final ParsedSpec NUMBERS = new ParsedSpec("a: 8 of 1..20");
    private static final ParsedSpec TEXT = new ParsedSpec("a: string(8) of [()<>]");

    private static long[] repair(ParsedSpec spec, String condition, long[] before, long seed) {
        var variable = spec.variable("a");
        var values = spec.layout().newValues();
        values.beginRun(variable.level());
        for (long value : before) {
            values.addRow(variable.level());
            values.set(variable, value);
        }
        var constraint = spec.constraint(condition);
        var range = spec.system().limit(variable);
        var column = new EditableColumn(
                before.clone(),
                range.low().longValue(),
                range.high().longValue(),
                new BitSet(),
                values,
                new SeededRandom(seed, ""));
        ConstraintRepair.find(constraint, List.of(constraint))
                .orElseThrow()
                .action()
                .accept(column);
        return column.values();
    }

    @Property(tries = 30, seed = "1")
    void aRepairedListMeetsItsConstraintAndItsBounds(@ForAll Random random) {
        for (var condition : List.of(
                "distinct(a)",
                "sorted(a)",
                "sorted(a, strictly, descending)",
                "permutation(a)",
                "palindrome(a)",
                "sum(a) == 8",
                "sum(a) == 77",
                "sum(a) < 30",
                "sum(a) >= 155",
                "max(a) >= 20",
                "min(a) < 2",
                "a[3] == 7",
                "count(a, 5) == 3",
                "count(a > 10) <= 1")) {
            var after = repair(NUMBERS, condition, random.longs(LENGTH, 1, 21).toArray(), random.nextLong());

            var line = LongStream.of(after).mapToObj(Long::toString).collect(Collectors.joining(" "));
            assertThat(NUMBERS.constraint(condition).predicate().holds(NUMBERS.read(line)))
                    .as("%s for %s", condition, line)
                    .isTrue();
        }
    }

    @Property(tries = 50, seed = "2")
    void repairedBracketsAreBalanced(@ForAll Random random) {
        var after = repair(TEXT, "balanced(a)", random.longs(LENGTH, 0, 4).toArray(), 0);

        var line = LongStream.of(after)
                .mapToObj(position -> String.valueOf("()<>".charAt((int) position)))
                .collect(Collectors.joining());
        assertThat(TEXT.constraint("balanced(a)").predicate().holds(TEXT.read(line)))
                .as(line)
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"distinct(a)", "sorted(a)", "sum(a) <= 100", "max(a) == 20", "a[2] == 3"})
    void aListThatAlreadyMeetsTheConstraintIsNotChanged(String condition) {
        long[] before = {1, 3, 4, 8, 9, 12, 15, 20};

        assertThat(repair(NUMBERS, condition, before, 0)).isEqualTo(before);
    }

    @Test
    void makingValuesDistinctKeepsTheirOrder() {
        assertThat(repair(NUMBERS, "distinct(a)", new long[] {20, 5, 5, 20, 1, 10, 6, 12}, 0))
                .containsExactly(19, 5, 6, 20, 1, 10, 7, 12);
    }

    @Test
    void aConstraintOfAnotherKindHasNoRepair() {
        assertThat(ConstraintRepair.find(NUMBERS.constraint("even(sum(a))"), List.of()))
                .isEmpty();
    }
}
