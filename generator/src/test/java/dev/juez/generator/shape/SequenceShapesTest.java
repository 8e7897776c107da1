package dev.juez.generator.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.random.SeededRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceShapesTest {
    private static final ParsedSpec LIST = new ParsedSpec("a: 20 of 1..20");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            rising          ; sorted(a, strictly)
            falling         ; sorted(a, strictly, descending)
            constant        ; min(a) == max(a)
            all-different   ; distinct(a)
            palindrome      ; palindrome(a)
            outlier-last    ; count(a == a[1]) == 19 and a[20] != a[1]
            extremes        ; all(a == 1 or a == 20)
            mountain        ; a[1] < a[11] and a[20] < a[11]
            """)
    void aShapeHasThePropertyThatItsNameImplies(String name, String property) {
        var shape = ColumnShape.all().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();

        for (int seed = 0; seed < 10; seed++) {
            var column = new ShapeBuffer(20, 1, 20, new SeededRandom(seed, ""))
                    .draw(shape)
                    .first();

            var line = LongStream.of(column).mapToObj(Long::toString).collect(Collectors.joining(" "));
            assertThat(LIST.constraint(property).predicate().holds(LIST.read(line)))
                    .as(line)
                    .isTrue();
        }
    }
}
