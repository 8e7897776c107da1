package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sizes and bounds that are too small for the largest inputs. */
final class SmallerLimitMutations {
    static final long BILLION = 1_000_000_000;

    private static final long MILLION = 1_000_000;
    private static final int LEAST_ARRAY = 100;
    private static final int LEAST_LEVELS = 10;
    private static final Map<String, String> NAMED_INFINITIES = Map.ofEntries(
            Map.entry("LLONG_MAX", BILLION + "LL"),
            Map.entry("LONG_MAX", BILLION + "L"),
            Map.entry("INT_MAX", "" + MILLION),
            Map.entry("LLONG_MIN", "0LL"),
            Map.entry("LONG_MIN", "0L"),
            Map.entry("INT_MIN", "0"),
            Map.entry("Long . MAX_VALUE", BILLION + "L"),
            Map.entry("Integer . MAX_VALUE", "" + MILLION),
            Map.entry("Long . MIN_VALUE", "0L"),
            Map.entry("Integer . MIN_VALUE", "0"),
            Map.entry("math . inf", "" + BILLION),
            Map.entry("float ( 'inf' )", "" + BILLION),
            Map.entry("float ( \"inf\" )", "" + BILLION));

    private SmallerLimitMutations() {}

    static Stream<Mutation> smallerArrays(TokenizedSource code) {
        return NumberLiteral.findAll(code).stream()
                .filter(size -> size.value() >= LEAST_LEVELS && size.value() < BILLION)
                .flatMap(size -> {
                    boolean named = size.constantName(code)
                            .filter(name -> namesSize(code, name))
                            .isPresent();
                    long value = (long) size.value();
                    if (value < LEAST_ARRAY) {
                        return named ? Stream.of(size.replaceWith(code, value - 1)) : Stream.empty();
                    }
                    return named || isSize(code, size.span())
                            ? Stream.of(justUnder(code, value), roundLimit(value) / 10)
                                    .map(smaller -> size.replaceWith(code, smaller))
                            : Stream.empty();
                })
                .map(Mutation.Edit::asMutation);
    }

    /**
     * A size just under the limit. Without bounds checks a small overflow lands in padding, so there it is 1% smaller.
     */
    private static long justUnder(TokenizedSource code, long size) {
        long limit = roundLimit(size);
        return limit - (code.hasFeature(SyntaxFeature.UNCHECKED_ARRAYS) ? limit / 100 : 1);
    }

    /** The limit that a size was made to hold: 200000 for 200005. */
    private static long roundLimit(long size) {
        long unit = BILLION;
        while (size % unit > size / 10) {
            unit /= 10;
        }
        return size - size % unit;
    }

    private static boolean namesSize(TokenizedSource code, String name) {
        var quoted = Pattern.quote(name);
        return code.find(quoted, "[-+*/]?=|\\+\\+|--").count() <= 1
                && code.find(quoted)
                        .anyMatch(at -> isSize(code, new Span(at, code.matches(at + 1, "\\+", "\\d+") ? at + 2 : at)));
    }

    /** Whether a number is an array's size. An input buffer's does not count, since any size works. */
    private static boolean isSize(TokenizedSource code, Span span) {
        int before = span.first() - 1;
        if (code.hasFeature(SyntaxFeature.DYNAMIC_TYPES)) {
            return code.matches(before - 1, "]", "\\*") || code.matches(before - 2, "]", "\\*", "\\(");
        }
        if (code.matches(before, "\\[") && code.matches(span.last() + 1, "]")) {
            return !code.matches(before - 1, "byte")
                    && !(code.matches(before - 2, "char") && code.contains(code.all(), "fread"));
        }
        return code.matches(before, "\\(")
                && code.matches(before - 2, SourceToken.Kind.ANGLE)
                && code.matches(span.last() + 1, "[,)]");
    }

    /** Lowers an infinity, or starts a search for the maximum from zero. */
    static Stream<Mutation> smallerInfinities(TokenizedSource code) {
        var written = NumberLiteral.findAll(code).stream().flatMap(literal -> {
            int first = literal.span().first();
            if (code.matches(first - 2, "=", "-") && literal.value() >= LEAST_ARRAY) {
                return Stream.of(code.replace(new Span(first - 1, literal.span().last()), "0"));
            }
            return literal.value() >= BILLION && !isModulus(code, literal) && !code.isInInputCheck(first)
                    ? Stream.of(literal.replaceWith(code, literal.value() > Integer.MAX_VALUE ? BILLION : MILLION))
                    : Stream.empty();
        });
        var named = code.find("\\w+_M(AX|IN)|Long|Integer|math|float")
                .map(at -> new Span(at, code.operandEnd(at)))
                .flatMap(span -> Stream.ofNullable(NAMED_INFINITIES.get(code.text(span)))
                        .map(smaller -> code.replace(span, smaller)));
        return Stream.concat(written, named).map(Mutation.Edit::asMutation);
    }

    private static boolean isModulus(TokenizedSource code, NumberLiteral literal) {
        return code.matches(literal.span().first() - 1, "%=?")
                || literal.value() == BILLION + 7
                || literal.constantName(code)
                        .filter(name ->
                                code.find("%=?", Pattern.quote(name)).findAny().isPresent())
                        .isPresent();
    }

    /** Restores Python's default recursion limit, or the default stack size of a Java thread. */
    static Stream<Mutation> shallowerRecursion(TokenizedSource code) {
        var limits = code.find("setrecursionlimit", "\\(").map(at -> code.replace(code.insideBrackets(at + 1), "1000"));
        var stacks = code.find("new", "Thread", "\\(")
                .map(at -> code.arguments(at + 2))
                .filter(arguments -> arguments.size() == 4)
                .map(arguments -> code.replace(arguments.get(3), "0"));
        return Stream.concat(limits, stacks).map(Mutation.Edit::asMutation);
    }
}
