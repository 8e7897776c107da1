package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.stream.Stream;

/** Steps that a student forgets. */
final class OmissionMutations {
    private static final String JUMP = "return|continue|break|exit|quit";
    private static final String ZERO = "0|false|False";

    private OmissionMutations() {}

    /** Disables an {@code if} that leaves early, or that singles out one value. */
    static Stream<Mutation> specialCases(TokenizedSource code) {
        var never = code.falseLiteral();
        return code.find("if|elif")
                .filter(at -> code.hasFeature(SyntaxFeature.INDENTED_BLOCKS)
                        ? code.matches(at - 1, SourceToken.END)
                        : code.matches(at + 1, "\\("))
                .map(code::condition)
                .filter(test -> test.first() <= test.last() && !code.isInInputCheck(test.first()))
                .filter(test ->
                        leavesEarly(code, test.last() + 1) || code.text(test).matches("\\w+ == (- )?\\d+"))
                .map(test -> code.replace(test, never).asMutation());
    }

    private static boolean leavesEarly(TokenizedSource code, int headEnd) {
        boolean block = code.matches(headEnd + 1, "[{\n]");
        int first = headEnd + (block ? 2 : 1);
        int second = code.next(first, ";") + 1;
        boolean together = block
                && (!code.hasFeature(SyntaxFeature.INDENTED_BLOCKS) || indent(code, second) == indent(code, first));
        return code.matches(first, JUMP)
                || (together && (code.matches(second, JUMP) || code.matches(second + 2, "exit")));
    }

    /** The column at which a token starts. */
    static int indent(TokenizedSource code, int at) {
        int start = code.token(at).start();
        return start - code.source().lastIndexOf('\n', start - 1);
    }

    /** Drops a modulo, unless it takes a digit or tests divisibility, since any case would catch that. */
    static Stream<Mutation> moduli(TokenizedSource code) {
        return code.find("%=?", "(?!\\d{1,3}$)[\\w(].*")
                .filter(at -> !code.matches(at - 1, SourceToken.Kind.STRING) && !code.matches(at - 1, "operator"))
                .flatMap(at -> withoutModulus(code, at))
                .map(Mutation.Edit::asMutation);
    }

    private static Stream<Mutation.Edit> withoutModulus(TokenizedSource code, int at) {
        if (code.matches(at, "%=")) {
            var whole = new Span(code.previous(at, "else|:") + 1, code.next(at, ",") - 1);
            return isStatement(code, whole) ? Stream.of(dropped(code, whole)) : Stream.empty();
        }
        var modulus = new Span(at + 1, code.operandEnd(at + 1));
        if (code.matches(modulus.last() + 1, "[=!]=")) {
            return Stream.empty();
        }
        var without = code.remove(new Span(at, modulus.last()));
        var added = new Span(at - 3 - modulus.last() + modulus.first(), at - 2);
        // Python's remainder is never negative.
        return !code.hasFeature(SyntaxFeature.FLOORED_MODULO)
                        && code.matches(at - 1, "\\)")
                        && code.text(added).equals("+ " + code.text(modulus))
                ? Stream.of(code.remove(added), without)
                : Stream.of(without);
    }

    /** Drops a call that clears or fills a container, or a loop that only writes zeros. */
    static Stream<Mutation> resets(TokenizedSource code) {
        var calls = code.find("clear|memset|fill|fill_n", "\\(")
                .filter(at -> !isOnceInMain(code, at) || !(code.matches(at, "clear") || fillsWithZero(code, at + 1)))
                .map(at -> new Span(code.previous(at, "else|:") + 1, code.matchingBracket(at + 1)))
                .filter(call -> !code.isName(call.first() + 1));
        var loops = code.find("]", "=", ZERO, ";")
                .map(at -> new Span(code.previous(at, "else") + 1, at + 2))
                .filter(store -> code.matches(code.matchingBracket(store.first() - 1) - 1, "for"))
                .filter(store -> !isOnceInMain(code, store.first()));
        return Stream.concat(calls, loops)
                .filter(span -> isStatement(code, span))
                .map(span -> dropped(code, span).asMutation());
    }

    private static boolean fillsWithZero(TokenizedSource code, int opener) {
        return code.arguments(opener).stream()
                .anyMatch(value -> code.text(value).matches(ZERO));
    }

    /** Whether this is directly in {@code main}, where memory is still zero and a dropped reset changes nothing. */
    private static boolean isOnceInMain(TokenizedSource code, int at) {
        return code.matches(code.matchingBracket(code.enclosingBracket(at) - 1) - 1, "main");
    }

    private static boolean isStatement(TokenizedSource code, Span span) {
        return code.matches(span.last() + 1, "[;\n]")
                && !code.matches(code.enclosingBracket(span.first()), "[(\\[]")
                && !code.contains(span, "return|=|->|define");
    }

    private static Mutation.Edit dropped(TokenizedSource code, Span statement) {
        return code.hasFeature(SyntaxFeature.INDENTED_BLOCKS)
                ? code.replace(statement, "pass")
                : code.replace(new Span(statement.first(), statement.last() + 1), "{}");
    }
}
