package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Loops and sums that are out by one. */
final class OffByOneMutations {
    private static final String READS = "f?scanf|cin|getline|input|readLine|readline|next[A-Z]\\w*";

    private OffByOneMutations() {}

    /** Whether this comparison comes first in the condition of a {@code for}, and is on its own there. */
    static boolean isLoopBound(TokenizedSource code, int at) {
        return code.matches(code.enclosingBracket(at) - 1, "for", "\\(")
                && code.matches(at - 2, ";")
                && !code.matches(at, SourceToken.Kind.ANGLE)
                && code.matches(code.next(at + 1, "&&|\\|\\||<<|>>|\\?"), ";");
    }

    /** Loops that miss their first or last iteration. */
    static Stream<Mutation> shorterLoops(TokenizedSource code) {
        var counted = bounds(code).flatMap(at -> {
            var step = code.matches(at, "<=?") ? " + 1" : " - 1";
            var last = code.matches(at, ".=")
                    ? code.replace(at, code.text(at).substring(0, 1))
                    : code.insertAfter(code.next(at, ";") - 1, code.matches(at, "<") ? " - 1" : " + 1");
            var start = new Span(code.previous(at - 3, "=") + 1, at - 3);
            return code.matches(start.first() - 2, Pattern.quote(code.text(at - 1)), "=")
                    ? Stream.of(last, shifted(code, start, step))
                    : Stream.of(last);
        });
        var ranged = ranges(code).flatMap(arguments -> {
            boolean down = isDownwards(code, arguments);
            var first = arguments.size() == 1
                    ? code.insertBefore(arguments.get(0).first(), "1, ")
                    : shifted(code, arguments.get(0), down ? " - 1" : " + 1");
            return Stream.of(shifted(code, stop(arguments), down ? " + 1" : " - 1"), first);
        });
        return Stream.concat(counted, ranged).map(Mutation.Edit::asMutation);
    }

    /** Loops with one iteration too many. */
    static Stream<Mutation> longerLoops(TokenizedSource code) {
        return Stream.concat(
                        bounds(code).filter(at -> code.matches(at, "[<>]")).map(at -> code.insertAfter(at, "=")),
                        ranges(code)
                                .map(arguments ->
                                        shifted(code, stop(arguments), isDownwards(code, arguments) ? " - 1" : " + 1")))
                .map(Mutation.Edit::asMutation);
    }

    /** A {@code + 1} or {@code - 1} dropped, or one added in a bisection. */
    static Stream<Mutation> terms(TokenizedSource code) {
        var dropped = code.find("[-+]", "1")
                .filter(at ->
                        code.isBinary(at) && !code.matches(at + 2, "[*/%.]|//|\\*\\*") && !isAllocationSize(code, at))
                .map(at -> code.remove(new Span(at, at + 1)));
        var middle = code.find("\\(", "\\w+", "\\+", "\\w+", "\\)", "//?|>>>?", "[12]")
                .filter(at -> !code.matches(at + 3, SourceToken.Kind.NUMBER))
                .map(at -> code.insertAfter(at + 3, " + 1"));
        var ends = code.find("\\w+", "=", "mid(dle)?", "[;\n]")
                .map(at -> code.insertAfter(at + 2, code.matches(at, "(?i)l.*|a") ? " + 1" : " - 1"));
        return Stream.of(dropped, middle, ends).flatMap(edits -> edits).map(Mutation.Edit::asMutation);
    }

    /** Whether this term is part of an allocation's size. Without bounds checks, one element too few seldom shows. */
    private static boolean isAllocationSize(TokenizedSource code, int at) {
        int opener = code.enclosingBracket(at);
        return code.hasFeature(SyntaxFeature.UNCHECKED_ARRAYS)
                && (code.matches(opener - 1, "resize|assign|reserve|malloc|calloc")
                        || code.matches(opener - 1, SourceToken.Kind.ANGLE)
                        || code.matches(opener - 2, SourceToken.Kind.ANGLE)
                        || (code.matches(opener, "\\[") && code.isName(opener - 1) && code.isName(opener - 2)));
    }

    /**
     * The comparisons that bound counting loops. A loop that only reads input is skipped: any case catches one read too
     * few, and none catches one too many.
     */
    private static Stream<Integer> bounds(TokenizedSource code) {
        return code.find("[<>]=?").filter(at -> isLoopBound(code, at)).filter(at -> {
            var body = code.body(code.matchingBracket(code.enclosingBracket(at)));
            return !code.contains(body, READS)
                    || body.indices().filter(each -> code.matches(each, ";")).count() > 1;
        });
    }

    private static Stream<List<Span>> ranges(TokenizedSource code) {
        return code.find("range", "\\(", "[^)*].*")
                .filter(at -> code.hasFeature(SyntaxFeature.RANGE_LOOPS))
                .filter(at -> !code.contains(new Span(code.previous(at, SourceToken.END), at), READS))
                .map(at -> code.arguments(at + 1))
                .filter(arguments -> !arguments.isEmpty());
    }

    private static Span stop(List<Span> range) {
        return range.get(range.size() == 1 ? 0 : 1);
    }

    private static boolean isDownwards(TokenizedSource code, List<Span> range) {
        return range.size() == 3 && code.matches(range.get(2).first(), "-");
    }

    /** Adds {@code " + 1"} or {@code " - 1"} as a person would write the result. */
    private static Mutation.Edit shifted(TokenizedSource code, Span value, String step) {
        boolean up = step.contains("+");
        var typed = code.text(value).replace(" ", "");
        if (typed.matches("-?\\d{1,9}")) {
            return code.replace(value, String.valueOf(Integer.parseInt(typed) + (up ? 1 : -1)));
        }
        return code.matches(value.last() - 1, up ? "-" : "\\+", "1") && code.isBinary(value.last() - 1)
                ? code.remove(new Span(value.last() - 1, value.last()))
                : code.insertAfter(value.last(), step);
    }
}
