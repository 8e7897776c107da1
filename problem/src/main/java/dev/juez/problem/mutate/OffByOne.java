package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Loops and sums that are out by one. */
final class OffByOne {
    private static final String READS = "f?scanf|cin|getline|input|readLine|readline|next[A-Z]\\w*";

    private OffByOne() {}

    /** Whether this comparison comes first in the condition of a {@code for}, and is on its own there. */
    static boolean isLoopBound(Code code, int at) {
        return code.is(code.parent(at) - 1, "for", "\\(")
                && code.is(at - 2, ";")
                && !code.is(at, SourceToken.Kind.ANGLE)
                && code.is(code.next(at + 1, "&&|\\|\\||<<|>>|\\?"), ";");
    }

    /** Loops that miss their first or their last turn. */
    static Stream<Change> shorterLoops(Code code) {
        var counted = bounds(code).flatMap(at -> {
            var step = code.is(at, "<=?") ? " + 1" : " - 1";
            var last = code.is(at, ".=")
                    ? code.replace(at, code.text(at).substring(0, 1))
                    : code.after(code.next(at, ";") - 1, code.is(at, "<") ? " - 1" : " + 1");
            var start = new Span(code.previous(at - 3, "=") + 1, at - 3);
            return code.is(start.first() - 2, Pattern.quote(code.text(at - 1)), "=")
                    ? Stream.of(last, shifted(code, start, step))
                    : Stream.of(last);
        });
        var ranged = ranges(code).flatMap(arguments -> {
            boolean down = isDownwards(code, arguments);
            var first = arguments.size() == 1
                    ? code.before(arguments.get(0).first(), "1, ")
                    : shifted(code, arguments.get(0), down ? " - 1" : " + 1");
            return Stream.of(shifted(code, stop(arguments), down ? " + 1" : " - 1"), first);
        });
        return Stream.concat(counted, ranged).map(Change.Edit::alone);
    }

    /** Loops that take one turn too many. */
    static Stream<Change> longerLoops(Code code) {
        return Stream.concat(
                        bounds(code).filter(at -> code.is(at, "[<>]")).map(at -> code.after(at, "=")),
                        ranges(code)
                                .map(arguments ->
                                        shifted(code, stop(arguments), isDownwards(code, arguments) ? " - 1" : " + 1")))
                .map(Change.Edit::alone);
    }

    /** A {@code + 1} or {@code - 1} dropped, or one added in a bisection. */
    static Stream<Change> terms(Code code) {
        var dropped = code.find("[-+]", "1")
                .filter(at -> code.isBinary(at) && !code.is(at + 2, "[*/%.]|//|\\*\\*") && !isSlack(code, at))
                .map(at -> code.remove(new Span(at, at + 1)));
        var middle = code.find("\\(", "\\w+", "\\+", "\\w+", "\\)", "//?|>>>?", "[12]")
                .filter(at -> !code.is(at + 3, SourceToken.Kind.NUMBER))
                .map(at -> code.after(at + 3, " + 1"));
        var ends = code.find("\\w+", "=", "mid(dle)?", "[;\n]")
                .map(at -> code.after(at + 2, code.is(at, "(?i)l.*|a") ? " + 1" : " - 1"));
        return Stream.of(dropped, middle, ends).flatMap(edits -> edits).map(Change.Edit::alone);
    }

    /** One element too few in C's memory seldom shows. */
    private static boolean isSlack(Code code, int at) {
        int opener = code.parent(at);
        return code.dialect().isNative()
                && (code.is(opener - 1, "resize|assign|reserve|malloc|calloc")
                        || code.is(opener - 1, SourceToken.Kind.ANGLE)
                        || code.is(opener - 2, SourceToken.Kind.ANGLE)
                        || (code.is(opener, "\\[") && code.isName(opener - 1) && code.isName(opener - 2)));
    }

    /** A loop that only reads is left alone: cut short it fails on any input, and an extra read does nothing. */
    private static Stream<Integer> bounds(Code code) {
        return code.find("[<>]=?").filter(at -> isLoopBound(code, at)).filter(at -> {
            var body = code.body(code.partner(code.parent(at)));
            return !code.has(body, READS)
                    || body.indices().filter(each -> code.is(each, ";")).count() > 1;
        });
    }

    private static Stream<List<Span>> ranges(Code code) {
        return code.find("range", "\\(", "[^)*].*")
                .filter(at -> code.dialect() == Dialect.PYTHON)
                .filter(at -> !code.has(new Span(code.previous(at, SourceToken.END), at), READS))
                .map(at -> code.arguments(at + 1))
                .filter(arguments -> !arguments.isEmpty());
    }

    private static Span stop(List<Span> range) {
        return range.get(range.size() == 1 ? 0 : 1);
    }

    private static boolean isDownwards(Code code, List<Span> range) {
        return range.size() == 3 && code.is(range.get(2).first(), "-");
    }

    /** Adds {@code " + 1"} or {@code " - 1"} as a person would write the result. */
    private static Change.Edit shifted(Code code, Span value, String step) {
        boolean up = step.contains("+");
        var typed = code.text(value).replace(" ", "");
        if (typed.matches("-?\\d{1,9}")) {
            return code.replace(value, String.valueOf(Integer.parseInt(typed) + (up ? 1 : -1)));
        }
        return code.is(value.last() - 1, up ? "-" : "\\+", "1") && code.isBinary(value.last() - 1)
                ? code.remove(new Span(value.last() - 1, value.last()))
                : code.after(value.last(), step);
    }
}
