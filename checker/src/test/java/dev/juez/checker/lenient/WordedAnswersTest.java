package dev.juez.checker.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordedAnswersTest {
    private static final List<Integer> NUMBERS = List.of(7, 8, 2, 9);
    private static final List<String> TEXTS = List.of("hola", "oso", "casa grande", "se", "Ana", "la palabra");

    /** Prints one text for a prime and another for the rest. */
    private static Function<Integer, Object> saying(String yes, String no) {
        return n -> (n == 7 || n == 2 ? yes : no).replace("{n}", "" + n).replace('/', '\n');
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Digo si es primo o no/N (no negativo): El {n} es primo./No te vayas | Digo si es primo o no/N (no negativo): El {n} NO es primo./No te vayas | ++++
            Primo | No primo | ++++
            {n} no es primo | {n} es primo | ----
            El {n} no es primo | El {n} no es primo | -+-+
            es primo/no es primo | es primo/no es primo | ----
            El número es primo | El número es primo/El número no es primo | +-+-
            Diré si es primo: | Diré si es primo: | ----
            '' | no es primo | -+-+
            Es primo | Es compuesto | +?+?
            """)
    void aWordThatTellsVerdictsApartIsNeverALabel(String yes, String no, String marks) {
        assertThat(Exercise.of(NUMBERS, saying("es primo", "no es primo")).marks(saying(yes, no)))
                .isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dice si es primo/Número: Sí | Dice si es primo/Número: No | ++++
            La respuesta es si. | La respuesta es no. | ++++
            Dame el númeroSI | Dame el númeroNO | ++++
            NO | SI | ----
            SI NO | SI NO | ----
            SI/NO | SI/NO | ----
            Diré SI o NO: | Diré SI o NO: | ----
            Sí, es primo | No es primo | ????
            True | False | ????
            1 | 0 | ????
            """)
    void aYesOrANoInOtherWordsIsLeftToTheTeacher(String yes, String no, String marks) {
        assertThat(Exercise.of(NUMBERS, saying("SI", "NO")).marks(saying(yes, no)))
                .isEqualTo(marks);
    }

    @Test
    void aWordingCountsOnlyWithTheMeaningThatTheTeacherAccepted() {
        var exercise = Exercise.of(NUMBERS, saying("SI", "NO"));
        var right = saying("¡El {n} es primo!", "El {n} es compuesto");
        var accepted = Map.of("el # es PRIMO", Optional.of("SI"), "El # es compuesto", Optional.of("NO"));

        assertThat(exercise.assess(right, Map.of()).get(0).undecided())
                .containsExactly(new LenientRuling.Wording("¡El # es primo!", "SI"));
        assertThat(exercise.marks(right, accepted)).isEqualTo("++++");
        assertThat(exercise.marks(saying("El {n} es compuesto", "El {n} es primo"), accepted))
                .isEqualTo("----");
        assertThat(exercise.marks(right, Map.of("El # es primo", Optional.empty())))
                .isEqualTo("-?-?");
    }

    @Test
    void aMenuOfTheVerdictsIsNoAnswer() {
        assertThat(Exercise.of(NUMBERS, saying("primo", "compuesto"))
                        .marks(saying(
                                "1. primo/2. compuesto/Número: primo", "1. primo/2. compuesto/Número: compuesto")))
                .isEqualTo("++++");
    }

    @Test
    void verdictsMayDifferOnlyInTheOrderOfTheirWords() {
        assertThat(Exercise.of(NUMBERS, saying("Ana gana a Luis", "Luis gana a Ana"))
                        .marks(n -> "Ana gana a Luis"))
                .isEqualTo("+-+-");
    }

    @Test
    void aClosingWordOfAReferenceWithNoPromptsIsRequired() {
        var countdown = Exercise.of(NUMBERS, n -> n + "\n" + (n - 1) + "\nDespegue");

        assertThat(countdown.marks(n -> "N: " + n + ", " + (n - 1) + "\n¡Despegue!"))
                .isEqualTo("++++");
        assertThat(countdown.marks(n -> n + " " + (n - 1))).isEqualTo("----");
    }

    @Test
    void wordsAndNumbersMayMakeOneList() {
        Function<Integer, List<String>> items = n -> IntStream.rangeClosed(1, n)
                .mapToObj(i -> i % 15 == 0 ? "FizzBuzz" : i % 3 == 0 ? "Fizz" : i % 5 == 0 ? "Buzz" : "" + i)
                .toList();
        var exercise = Exercise.of(List.of(15, 5, 1, 31), n -> String.join("\n", items.apply(n)));

        assertThat(exercise.marks(n -> "¿Hasta cuál? " + String.join(", ", items.apply(n)) + "\nFin"))
                .isEqualTo("++++");
        assertThat(exercise.marks(n -> String.join("\n", items.apply(n)).replace("FizzBuzz", "Fizz")))
                .isEqualTo("-++-");
    }

    @Test
    void textThatAProgramMakesIsFoundAmongItsLabels() {
        var exercise = Exercise.of(TEXTS, WordedAnswersTest::reversed);

        assertThat(exercise.marks(text -> "La palabra \"" + text + "\" al revés es \"" + reversed(text) + "\""))
                .isEqualTo("++++++");
        assertThat(exercise.marks(text -> text + " -> " + reversed(text))).isEqualTo("++++++");
        assertThat(exercise.marks(text -> "Al revés: " + text)).isEqualTo("-+--+-");
    }

    @Test
    void letterCaseCountsWhereItIsTheExercise() {
        var exercise = new Exercise<String>(
                TEXTS, text -> text.toUpperCase(Locale.ROOT), new MatchRule(true, false, false, 0, 0));

        assertThat(exercise.marks(text -> text + " en mayúsculas es " + text.toUpperCase(Locale.ROOT)))
                .isEqualTo("++++++");
        assertThat(exercise.marks(text -> "Resultado: " + text)).isEqualTo("------");
    }

    @Test
    void aSentenceAroundTheInputIsTheExerciseIfThereIsNothingElse() {
        var exercise = Exercise.of(List.of("Ana", "Luis", "Eva Paz"), name -> "Hola, " + name + "!");

        assertThat(exercise.marks(name -> "¿Cómo te llamas? ¡Hola " + name + "!"))
                .isEqualTo("+++");
        assertThat(exercise.marks(name -> "Adiós " + name)).isEqualTo("---");
    }

    private static String triangle(int rows, boolean indented) {
        return IntStream.rangeClosed(1, rows)
                .mapToObj(row -> " ".repeat(indented ? rows - row : 0) + "*".repeat(row))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aDrawingKeepsItsShapeAfterAPromptOrABanner() {
        var exercise = new Exercise<Integer>(
                List.of(3, 5, 1, 2), n -> triangle(n, true), new MatchRule(false, true, true, 0, 0));

        assertThat(exercise.marks(n -> "Altura: " + triangle(n, true))).isEqualTo("++++");
        assertThat(exercise.marks(n -> "******\nFigura\n******\nAltura (1-9):\n" + triangle(n, true) + "\nFin."))
                .isEqualTo("++++");
        assertThat(exercise.marks(n -> "Altura:\n" + triangle(n, false))).isEqualTo("--+-");
        assertThat(exercise.marks(n -> "Altura:\n*\n" + triangle(n, true))).isEqualTo("----");
    }
}
