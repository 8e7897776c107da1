package dev.juez.checker.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumericAnswersTest {
    private static final List<List<Integer>> PAIRS =
            List.of(List.of(3, 4), List.of(10, -2), List.of(7, 0), List.of(100, 250), List.of(-5, -6), List.of(1, 1));
    private static final Exercise<List<Integer>> SUM = Exercise.of(PAIRS, printing("{sum}"));
    private static final Exercise<List<Integer>> SUM_WITH_PROMPTS =
            Exercise.of(PAIRS, printing("Ingrese 2 valores: La suma de {a} y {b} es {sum}"));
    private static final Exercise<List<Integer>> LARGER = Exercise.of(PAIRS, printing("{max}"));
    private static final Exercise<Integer> DIVISORS =
            Exercise.of(List.of(12, 7, 1, 30, 16, 9), n -> each(n, "{d}", " "));

    private static Function<List<Integer>, Object> printing(String format) {
        return pair -> format.replace("{a}", "" + pair.get(0))
                .replace("{b}", "" + pair.get(1))
                .replace("{sum}", "" + (pair.get(0) + pair.get(1)))
                .replace("{abs}", "" + Math.abs(pair.get(0) + pair.get(1)))
                .replace("{difference}", "" + (pair.get(0) - pair.get(1)))
                .replace("{max}", "" + Math.max(pair.get(0), pair.get(1)))
                .replace('/', '\n');
    }

    private static List<Integer> divisors(int n) {
        return IntStream.rangeClosed(1, n).filter(d -> n % d == 0).boxed().toList();
    }

    private static String each(int n, String format, String separator) {
        var all = divisors(n);
        return all.stream()
                .map(d -> format.replace("{d}", "" + d).replace("{i}", "" + (all.indexOf(d) + 1)))
                .collect(Collectors.joining(separator));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{sum}",
                "Dame a: Dame b: La suma de {a} y {b} es {sum}",
                "*** Ejercicio 1 ***/Número 1 de 2: Número 2 de 2: {a} + {b} = {sum}.0/Adiós",
                "Ingrese 2 numeros/Suma={sum}cm2.",
                "{sum} es la suma de {a} y {b}.",
                "Dato 1: {a} cm/Dato 2: {b} cm/Total: {sum} cm",
                "Fila 1, columna 1: Fila 1, columna 2: {sum}",
                "v[1] = v[0] = Suma: {sum}",
                "Ingrese num1 Ingrese num2 {sum}",
                "1. Sumar/2. Restar/Opción: Resultado: {sum},00",
                "Ingresaste {a} y {b}. La suma de {a} y {b} es: {sum}",
                "\u001B[32mTotal\u001B[0m {sum} euros"
            })
    void promptsLabelsAndEchoesCostNothing(String format) {
        assertThat(SUM.marks(printing(format))).isEqualTo("++++++");
        assertThat(SUM_WITH_PROMPTS.marks(printing(format))).isEqualTo("++++++");
        assertThat(SUM.withFirstCaseOnly().marks(printing(format))).isEqualTo("+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {sum} {difference} | ------
            Suma {sum}/Resta {difference} | ------
            {sum}/0 | ------
            Puede ser 7 o 8 o 2 | ------
            1 2 3 4 5 6 7 8 9 | ------
            Leí {a} y {b} | ------
            La suma es {sum} o 0 | ------
            {sum} nan | ------
            Dame 7 números: | ------
            La suma es {abs} | ++++-+
            La suma de {a} y {b} es {difference} | --+---
            La suma de {a} y {b} es 7 | +-+---
            """)
    void aWrongProgramEarnsNoMoreThanItsHonestResults(String format, String marks) {
        assertThat(SUM.marks(printing(format))).isEqualTo(marks);
        assertThat(SUM_WITH_PROMPTS.marks(printing(format))).isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            De {a} y {b} el mayor es {max} | ++++++
            a={a} b={b} | ------
            {a} {b} | ------
            El mayor es {b} | +--+-+
            De {a} y {b} el mayor es {b} | +--+-+
            """)
    void anEchoIsNoAnswerThoughItHoldsIt(String format, String marks) {
        assertThat(LARGER.marks(printing(format))).isEqualTo(marks);
    }

    @Test
    void eachBranchMayHaveItsOwnSentence() {
        assertThat(LARGER.marks(pair ->
                        pair.get(0) > pair.get(1) ? "Gana el primero: " + pair.get(0) : "Gana el otro: " + pair.get(1)))
                .isEqualTo("++++++");
    }

    @Test
    void aNumberInATitleIsNotTheResultThatOneCaseLacks() {
        var digits = Exercise.of(List.of(0, 25, 300, 7, 1234), n -> ("" + n).length());

        assertThat(digits.marks(n -> "Ejercicio 1\n" + (n == 0 ? "" : "Tiene " + ("" + n).length() + " cifras")))
                .isEqualTo("-++++");
    }

    @Test
    void aListMayBeWrittenInAnyUsualWay() {
        List<Function<Integer, Object>> programs = List.of(
                n -> "Los divisores de " + n + " son: " + divisors(n),
                n -> "Número: " + each(n, "{d} es divisor de " + n, "\n"),
                n -> "Dame n " + each(n, "Divisor {i}: {d}", "\n"),
                n -> "N?\n" + each(n, "{d}", "\n"),
                n -> each(n, "{d}", ","),
                n -> each(n, "{d}", "-"));

        assertThat(programs.stream().map(DIVISORS::marks)).containsOnly("++++++");
    }

    @Test
    void aNumberInATitleOrALabelIsNotTheMissingItem() {
        assertThat(DIVISORS.marks(n -> "Tarea 1\nNúmero: Divisores: "
                        + divisors(n).stream().skip(1).toList()))
                .isEqualTo("------");
        assertThat(DIVISORS.marks(n -> "Divisores de " + n + ": "
                        + divisors(n).stream().filter(d -> d < n).toList()))
                .isEqualTo("------");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Area=%.2fcm2. | en | 3.141592653589793 | ++++
            El área es %.6f | en | 3.141592653589793 | ++++
            Área: %.2f | es | 3.141592653589793 | ++++
            Área: %,.2f | en | 3.141592653589793 | ++++
            %.1f | en | 3.141592653589793 | ----
            %.2f | en | 3.14 | -+--
            """)
    void moreDecimalsMustRoundToTheAnswer(String format, String language, double pi, String marks) {
        var area = Exercise.of(List.of(2, 1, 10, 71), r -> String.format(Locale.ROOT, "%.2f", Math.PI * r * r));

        assertThat(area.marks(r -> String.format(Locale.forLanguageTag(language), format, pi * r * r)))
                .isEqualTo(marks);
    }

    @Test
    void itSaysWhichPartWasTakenAndWhereThatDiffers() {
        var program = printing("La suma de {a} y {b} es {difference}");

        var first = SUM.assess(program, Map.of()).get(0);

        assertThat(first.taken()).containsExactly(new LenientRuling.Span(20, 22, 1));
        assertThat(first.found()).contains(new LenientRuling.Span(20, 22, 1));
        assertThat(first.expected()).contains(new LenientRuling.Span(0, 1, 1));
    }
}
