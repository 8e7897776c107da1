package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.stream.Stream;

/** Steps that a student forgets. */
final class Omissions {
    private static final String JUMP = "return|continue|break|exit|quit";
    private static final String ZERO = "0|false|False";

    private Omissions() {}

    /** An {@code if} that leaves early, or that singles out one value, is never taken. */
    static Stream<Change> specialCases(Code code) {
        var never = code.dialect() == Dialect.PYTHON ? "False" : code.dialect() == Dialect.C ? "0" : "false";
        return code.find("if|elif")
                .filter(at ->
                        code.dialect() == Dialect.PYTHON ? code.is(at - 1, SourceToken.END) : code.is(at + 1, "\\("))
                .map(code::condition)
                .filter(test -> test.first() <= test.last() && !code.isSafeguard(test.first()))
                .filter(test ->
                        leavesEarly(code, test.last() + 1) || code.text(test).matches("\\w+ == (- )?\\d+"))
                .map(test -> code.replace(test, never).alone());
    }

    private static boolean leavesEarly(Code code, int headEnd) {
        boolean block = code.is(headEnd + 1, "[{\n]");
        int first = headEnd + (block ? 2 : 1);
        int second = code.next(first, ";") + 1;
        boolean together = block && (code.dialect() != Dialect.PYTHON || indent(code, second) == indent(code, first));
        return code.is(first, JUMP) || (together && (code.is(second, JUMP) || code.is(second + 2, "exit")));
    }

    /** The column at which a token starts. */
    static int indent(Code code, int at) {
        int start = code.token(at).start();
        return start - code.source().lastIndexOf('\n', start - 1);
    }

    /** Not those that take a digit or test for a multiple, which no program can do without. */
    static Stream<Change> moduli(Code code) {
        return code.find("%=?", "(?!\\d{1,3}$)[\\w(].*")
                .filter(at -> !code.is(at - 1, SourceToken.Kind.STRING) && !code.is(at - 1, "operator"))
                .flatMap(at -> withoutModulus(code, at))
                .map(Change.Edit::alone);
    }

    private static Stream<Change.Edit> withoutModulus(Code code, int at) {
        if (code.is(at, "%=")) {
            var whole = new Span(code.previous(at, "else|:") + 1, code.next(at, ",") - 1);
            return isStatement(code, whole) ? Stream.of(dropped(code, whole)) : Stream.empty();
        }
        var modulus = new Span(at + 1, code.operandEnd(at + 1));
        if (code.is(modulus.last() + 1, "[=!]=")) {
            return Stream.empty();
        }
        var without = code.remove(new Span(at, modulus.last()));
        var added = new Span(at - 3 - modulus.last() + modulus.first(), at - 2);
        // Python's remainder is never negative.
        return code.dialect() != Dialect.PYTHON
                        && code.is(at - 1, "\\)")
                        && code.text(added).equals("+ " + code.text(modulus))
                ? Stream.of(code.remove(added), without)
                : Stream.of(without);
    }

    /** Calls that empty or fill, and loops that only write zeros. */
    static Stream<Change> resets(Code code) {
        var calls = code.find("clear|memset|fill|fill_n", "\\(")
                .filter(at -> !isOnceInMain(code, at) || !(code.is(at, "clear") || fillsWithZero(code, at + 1)))
                .map(at -> new Span(code.previous(at, "else|:") + 1, code.partner(at + 1)))
                .filter(call -> !code.isName(call.first() + 1));
        var loops = code.find("]", "=", ZERO, ";")
                .map(at -> new Span(code.previous(at, "else") + 1, at + 2))
                .filter(store -> code.is(code.partner(store.first() - 1) - 1, "for"))
                .filter(store -> !isOnceInMain(code, store.first()));
        return Stream.concat(calls, loops)
                .filter(span -> isStatement(code, span))
                .map(span -> dropped(code, span).alone());
    }

    private static boolean fillsWithZero(Code code, int opener) {
        return code.arguments(opener).stream()
                .anyMatch(value -> code.text(value).matches(ZERO));
    }

    /** What is still fresh needs no zeros. */
    private static boolean isOnceInMain(Code code, int at) {
        return code.is(code.partner(code.parent(at) - 1) - 1, "main");
    }

    private static boolean isStatement(Code code, Span span) {
        return code.is(span.last() + 1, "[;\n]")
                && !code.is(code.parent(span.first()), "[(\\[]")
                && !code.has(span, "return|=|->|define");
    }

    private static Change.Edit dropped(Code code, Span statement) {
        return code.dialect() == Dialect.PYTHON
                ? code.replace(statement, "pass")
                : code.replace(new Span(statement.first(), statement.last() + 1), "{}");
    }
}
