package dev.juez.source.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Place;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
    static FunctionValue anyValue(Random random, int depth) {
        return switch (random.nextInt(depth < 3 ? 5 : 4)) {
            case 0 -> FunctionValue.Numeric.of(random.nextLong());
            case 1 ->
                new FunctionValue.Numeric(BigDecimal.valueOf(random.nextInt() * 10L + 1, 1 + random.nextInt(60)), true);
            case 2 -> new FunctionValue.Bool(random.nextBoolean());
            case 3 ->
                new FunctionValue.Text(random.ints(random.nextInt(6), 0, 256)
                        .mapToObj(Character::toString)
                        .reduce("", String::concat));
            default ->
                new FunctionValue.Items(Stream.generate(() -> anyValue(random, depth + 1))
                        .limit(random.nextInt(4))
                        .toList());
        };
    }

    @Test
    void anyValueIsReadBackAsItWasWritten() {
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            var value = anyValue(random, 0);
            assertThat(LiteralReader.value(LiteralStyle.NEUTRAL.write(value))).contains(value);
        }
    }

    @Test
    void aDriversOutputThatIsCutAnywhereGivesNoResult() {
        var whole = "\n\u001ejuez call\n[1\ns66\nhola\n\u001ejuez returned\n[1\n[2\ni12\nr0.5\n";
        assertThat(DriverProtocol.reply(whole.getBytes(UTF_8)).printed()).isEqualTo("hola");
        for (int length = 0; length <= whole.length(); length++) {
            var reply = DriverProtocol.reply(whole.substring(0, length).getBytes(UTF_8));
            assertThat(reply.results()).hasSize(length == whole.length() ? 1 : 0);
        }
    }

    static FunctionDeclaration declaration(String text) {
        return WrittenSignature.parse(text, new Place(Path.of("tests.yaml"), 1, 1, text))
                .withTypes(at -> new ValueType(ValueType.Scalar.INTEGER, at));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f(a, b) -> int | f(a: int, b: int[]) -> int
        def f(a: list[str]) -> list[list[float]]: | f(a: string[]) -> float[][]
        f(double x, int[] v) → lista de enteros | f(x: float, v: int[]) -> int[]
        f(a, b, c) | f(a: int, b: int[], c: int[][]) -> changed b, c
        f(a, b, c) -> c | f(a: int, b: int[], c: int[][]) -> changed c
        f(string text) -> None | f(text: string) -> changed text
        """)
    void aSignatureIsTakenAsTeachersWriteIt(String written, String meant) {
        assertThat(declaration(written)).hasToString(meant).isEqualTo(FunctionDeclaration.parse(meant));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f a -> int | write the function as
        f(a, a) -> int | tests.yaml:1:6: the parameter `a` is named twice
        f(a) -> dict | `dict` is not a type
        f(a) | no result to compare
        """)
    void aBadSignatureIsRefusedAtItsPlace(String written, String message) {
        assertThatThrownBy(() -> declaration(written))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
