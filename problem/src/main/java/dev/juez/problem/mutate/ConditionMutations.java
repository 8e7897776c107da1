package dev.juez.problem.mutate;

import static java.util.Objects.requireNonNull;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mistakes in what a program compares and decides. */
final class ConditionMutations {
    private static final String AND = "&&|and";
    private static final String OR = "\\|\\||or";
    /** The tokens that bind more loosely than any logical operator. */
    private static final String LOOSER = "[,?:]|[-+*/%&|^:]?=|->|return|if|elif|while|else|for|yield";

    private static final Map<String, String> OPPOSITES = Stream.of(
                    "< <=", "> >=", "== !=", "&& ||", "and or", "min max", "fmin fmax", "min_element max_element")
            .map(pair -> pair.split(" "))
            .flatMap(pair -> Stream.of(Map.entry(pair[0], pair[1]), Map.entry(pair[1], pair[0])))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private ConditionMutations() {}

    /** Swaps strict and non-strict comparisons. A counting loop's bound is left to {@link OffByOneMutations}. */
    static Stream<Mutation> boundaries(TokenizedSource code) {
        return operators(code, "[<>]=?")
                .filter(at -> !OffByOneMutations.isLoopBound(code, at) && !tieChangesNothing(code, at))
                .map(at -> opposite(code, at));
    }

    static Stream<Mutation> equalities(TokenizedSource code) {
        return operators(code, "[=!]=").map(at -> opposite(code, at));
    }

    static Stream<Mutation> swappedAndOr(TokenizedSource code) {
        return operators(code, AND + "|" + OR).map(at -> opposite(code, at));
    }

    static Stream<Mutation> swappedMinMax(TokenizedSource code) {
        return code.find("f?(min|max)|(min|max)_element", "\\(", "[^)].*")
                .filter(at -> !code.isName(at - 1) && !code.matches(at - 1, "define"))
                .filter(at -> !code.matches(at - 1, "\\.") || code.matches(at - 2, "Math"))
                .map(at -> opposite(code, at));
    }

    /** Drops each operand of a chain of {@code &&} or {@code ||} in turn. */
    static Stream<Mutation> droppedOperands(TokenizedSource code) {
        return operators(code, AND + "|" + OR).flatMap(at -> {
            var stop = LOOSER + "|" + OR + (code.matches(at, AND) ? "|" + AND : "");
            int first = code.previous(at - 1, stop) + 1;
            var withoutRight = code.remove(new Span(at, code.next(at + 1, stop) - 1));
            var withoutLeft = new Mutation.Edit(
                    code.token(first).start(), code.token(at + 1).start(), "");
            return code.text(first - 1).equals(code.text(at))
                    ? Stream.of(withoutRight.asMutation())
                    : Stream.of(withoutRight.asMutation(), withoutLeft.asMutation());
        });
    }

    private static Stream<Integer> operators(TokenizedSource code, String symbols) {
        return code.find(symbols)
                .filter(at ->
                        !code.matches(at, SourceToken.Kind.ANGLE) && !code.matches(at - 1, SourceToken.Kind.ANGLE))
                .filter(at -> !code.matches(at - 1, "operator|auto|int|long|string") && !code.isInInputCheck(at));
    }

    private static Mutation opposite(TokenizedSource code, int at) {
        return code.replace(at, requireNonNull(OPPOSITES.get(code.text(at)))).asMutation();
    }

    /**
     * Whether equal operands give the same result either way, as in {@code if (a > b) b = a;} and {@code a > b ? a :
     * b}.
     */
    private static boolean tieChangesNothing(TokenizedSource code, int at) {
        var stop = LOOSER + "|" + OR + "|" + AND;
        int end = code.next(at + 1, stop);
        var left = code.text(new Span(code.previous(at - 1, stop) + 1, at - 1));
        var right = code.text(new Span(at + 1, end - 1));
        int first = code.matches(end + 1, "[{\n]") ? end + 2 : end + 1;
        int last = code.next(first, ";");
        boolean more = code.matches(end + 1, "\\{")
                ? !code.matches(last + 1, "}")
                : code.matches(end + 1, SourceToken.END)
                        && OmissionMutations.indent(code, last + 1) == OmissionMutations.indent(code, first);
        var effect = code.text(new Span(first, last - 1));
        return !more
                && Stream.of("%s = %s", "swap ( %s , %s )", "%s : %s")
                        .flatMap(form -> Stream.of(form.formatted(left, right), form.formatted(right, left)))
                        .anyMatch(effect::equals);
    }
}
