package dev.juez.checker.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever titles, prompts, labels, echoes and farewells a program adds, each case's verdict is that of its bare results. */
class ChatterPropertyTest {
    private static final List<String> TITLES = List.of(
            "",
            "Ejercicio 1\n",
            "=== Tarea 3, grupo 2 ===\n",
            "1) Calcular\n2) Salir\n",
            "Programa que dice si es par o no\n");
    private static final List<String> PROMPTS = List.of(
            "", "Dame un número: ", "Número {i} de {n}: ", "Valor {i} (de 1 a 100)?\n", "Escribe el dato {i}\n");
    private static final List<String> ECHOES = List.of("", "Leí {n} números.\n", "Datos: {input}\n");
    private static final List<String> LABELS = List.of(
            "{result}",
            "Resultado: {result}",
            "El resultado es {result}.",
            "Con {n} datos sale {result}",
            "r={result} unidades");
    private static final List<String> FAREWELLS =
            List.of("", "\nAdiós", "\nPulsa 0 para salir:", "\nGracias, no olvides volver");

    /** From the numbers of an input to the items of its answer. */
    private static final List<Function<List<Integer>, List<Object>>> PROBLEMS = List.of(
            numbers -> List.of(numbers.stream().mapToInt(n -> n).sum()),
            numbers -> List.of(numbers.stream().mapToInt(n -> n).max().orElseThrow()),
            numbers -> List.copyOf(numbers.stream().sorted().toList()),
            numbers -> List.of(numbers.get(0) % 2 == 0 ? "par" : "impar"));

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String joined(List<?> items, String separator) {
        return items.stream().map(Object::toString).collect(Collectors.joining(separator));
    }

    /** The same items with one mistake: one is changed, dropped or printed twice. */
    private static List<Object> spoilt(List<Object> items, Random random) {
        var wrong = new ArrayList<>(items);
        int at = random.nextInt(items.size());
        var other = items.get(at) instanceof Integer number
                ? (Object) (number == 0 || random.nextBoolean() ? number + 1 : -number)
                : items.get(at).equals("par") ? "impar" : "par";
        switch (random.nextInt(3)) {
            case 0 -> wrong.set(at, other);
            case 1 -> wrong.remove(at);
            default -> wrong.add(at, other);
        }
        return wrong;
    }

    @Property(seed = "15", tries = 400)
    void chatterNeverFailsARightOutputNorPassesAWrongOne(@ForAll long seed) {
        var random = new Random(seed);
        var problem = any(PROBLEMS, random);
        var prompt = any(PROMPTS, random);
        var format =
                any(TITLES, random) + "{prompts}" + any(ECHOES, random) + any(LABELS, random) + any(FAREWELLS, random);
        var separator = any(List.of(" ", ", ", "\n"), random);
        var examples = new ArrayList<CaseExample>();
        var right = new ArrayList<Boolean>();
        for (int i = 0; i < 16; i++) {
            var numbers = random.ints(2 + random.nextInt(5), -50, 100).boxed().toList();
            var answer = problem.apply(numbers);
            right.add(i < 8 || random.nextBoolean());
            var prompts = IntStream.rangeClosed(1, numbers.size())
                    .mapToObj(count -> prompt.replace("{i}", "" + count))
                    .collect(Collectors.joining());
            var output = format.replace("{prompts}", prompts)
                    .replace("{n}", "" + numbers.size())
                    .replace("{input}", numbers.toString())
                    .replace("{result}", joined(right.get(i) ? answer : spoilt(answer, random), separator));
            var input = Stream.of(numbers.size(), joined(numbers, " ")).toList();
            examples.add(new CaseExample(joined(input, "\n"), joined(answer, " "), output));
        }

        var reader = new LenientComparison(examples, MatchRule.VALUES_ONLY, Map.of()).readerFor(examples);

        for (int i = 0; i < examples.size(); i++) {
            assertThat(reader.assess(examples.get(i)).right())
                    .as("%s", examples.get(i))
                    .isEqualTo(right.get(i));
        }
    }
}
