package dev.juez.problem.mutate;

import static java.util.Objects.requireNonNull;

import dev.juez.source.syntax.SourceToken;
import java.util.Map;
import java.util.stream.Stream;

/** Obvious mistakes, which nearly any input shows, but which unit tests miss if they never run the line. */
final class PlainMutations {
    private static final Map<String, String> OPERATORS =
            Map.of("+", "-", "-", "+", "*", "+", "/", "*", "//", "*", "%", "*", "+=", "-=", "-=", "+=", "*=", "+=");
    private static final Map<String, String> BOOLEANS =
            Map.of("true", "false", "false", "true", "True", "False", "False", "True");

    private PlainMutations() {}

    static Stream<Mutation> arithmetic(TokenizedSource code) {
        return swaps(code, OPERATORS)
                .filter(at -> code.isBinary(at) && !code.matches(at - 1, "import"))
                .filter(at -> !code.matches(at - 1, SourceToken.Kind.STRING)
                        && !code.matches(at + 1, SourceToken.Kind.STRING))
                .map(at -> swap(code, at, OPERATORS));
    }

    static Stream<Mutation> constants(TokenizedSource code) {
        var numbers = code.find("0|[1-9]\\d{0,8}")
                .filter(at -> !code.isInInputCheck(at))
                .map(at -> code.replace(at, String.valueOf(Integer.parseInt(code.text(at)) + 1))
                        .asMutation());
        return Stream.concat(swaps(code, BOOLEANS).map(at -> swap(code, at, BOOLEANS)), numbers);
    }

    private static Stream<Integer> swaps(TokenizedSource code, Map<String, String> table) {
        return code.all()
                .indices()
                .filter(at -> table.containsKey(code.text(at)) && !code.isInInputCheck(at))
                .boxed();
    }

    private static Mutation swap(TokenizedSource code, int at, Map<String, String> table) {
        return code.replace(at, requireNonNull(table.get(code.text(at)))).asMutation();
    }
}
