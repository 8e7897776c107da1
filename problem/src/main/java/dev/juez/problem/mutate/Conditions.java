package dev.juez.problem.mutate;

import static java.util.Objects.requireNonNull;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mistakes in what a program compares and decides. */
final class Conditions {
    private static final String AND = "&&|and";
    private static final String OR = "\\|\\||or";
    /** What binds more loosely than any logical operator. */
    private static final String LOOSER = "[,?:]|[-+*/%&|^:]?=|->|return|if|elif|while|else|for|yield";

    private static final Map<String, String> OPPOSITES = Stream.of(
                    "< <=", "> >=", "== !=", "&& ||", "and or", "min max", "fmin fmax", "min_element max_element")
            .map(pair -> pair.split(" "))
            .flatMap(pair -> Stream.of(Map.entry(pair[0], pair[1]), Map.entry(pair[1], pair[0])))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private Conditions() {}

    /** The bound of a counting loop is left to {@link OffByOne}. */
    static Stream<Change> boundaries(Code code) {
        return operators(code, "[<>]=?")
                .filter(at -> !OffByOne.isLoopBound(code, at) && !tieChangesNothing(code, at))
                .map(at -> opposite(code, at));
    }

    static Stream<Change> equalities(Code code) {
        return operators(code, "[=!]=").map(at -> opposite(code, at));
    }

    static Stream<Change> connectives(Code code) {
        return operators(code, AND + "|" + OR).map(at -> opposite(code, at));
    }

    static Stream<Change> extremes(Code code) {
        return code.find("f?(min|max)|(min|max)_element", "\\(", "[^)].*")
                .filter(at -> !code.isName(at - 1) && !code.is(at - 1, "define"))
                .filter(at -> !code.is(at - 1, "\\.") || code.is(at - 2, "Math"))
                .map(at -> opposite(code, at));
    }

    /** Drops each operand of a chain of {@code &&} or {@code ||} in turn. */
    static Stream<Change> halves(Code code) {
        return operators(code, AND + "|" + OR).flatMap(at -> {
            var stop = LOOSER + "|" + OR + (code.is(at, AND) ? "|" + AND : "");
            int first = code.previous(at - 1, stop) + 1;
            var withoutRight = code.remove(new Span(at, code.next(at + 1, stop) - 1));
            var withoutLeft = new Change.Edit(
                    code.token(first).start(), code.token(at + 1).start(), "");
            return code.text(first - 1).equals(code.text(at))
                    ? Stream.of(withoutRight.alone())
                    : Stream.of(withoutRight.alone(), withoutLeft.alone());
        });
    }

    private static Stream<Integer> operators(Code code, String symbols) {
        return code.find(symbols)
                .filter(at -> !code.is(at, SourceToken.Kind.ANGLE) && !code.is(at - 1, SourceToken.Kind.ANGLE))
                .filter(at -> !code.is(at - 1, "operator|auto|int|long|string") && !code.isSafeguard(at));
    }

    private static Change opposite(Code code, int at) {
        return code.replace(at, requireNonNull(OPPOSITES.get(code.text(at)))).alone();
    }

    /** As in {@code if (a > b) b = a;}, {@code if (a > b) swap(a, b);} and {@code a > b ? a : b}. */
    private static boolean tieChangesNothing(Code code, int at) {
        var stop = LOOSER + "|" + OR + "|" + AND;
        int end = code.next(at + 1, stop);
        var left = code.text(new Span(code.previous(at - 1, stop) + 1, at - 1));
        var right = code.text(new Span(at + 1, end - 1));
        int first = code.is(end + 1, "[{\n]") ? end + 2 : end + 1;
        int last = code.next(first, ";");
        boolean more = code.is(end + 1, "\\{")
                ? !code.is(last + 1, "}")
                : code.is(end + 1, SourceToken.END)
                        && Omissions.indent(code, last + 1) == Omissions.indent(code, first);
        var effect = code.text(new Span(first, last - 1));
        return !more
                && Stream.of("%s = %s", "swap ( %s , %s )", "%s : %s")
                        .flatMap(form -> Stream.of(form.formatted(left, right), form.formatted(right, left)))
                        .anyMatch(effect::equals);
    }
}
