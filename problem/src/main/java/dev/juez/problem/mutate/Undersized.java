package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sizes and bounds that are too small for the largest inputs. */
final class Undersized {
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

    private Undersized() {}

    static Stream<Change> smallerArrays(Code code) {
        return Literal.in(code).stream()
                .filter(size -> size.value() >= LEAST_LEVELS && size.value() < BILLION)
                .flatMap(size -> {
                    boolean named = size.name(code)
                            .filter(name -> namesSize(code, name))
                            .isPresent();
                    long value = (long) size.value();
                    if (value < LEAST_ARRAY) {
                        return named ? Stream.of(size.become(code, value - 1)) : Stream.empty();
                    }
                    return named || isSize(code, size.span())
                            ? Stream.of(justUnder(code, value), roundLimit(value) / 10)
                                    .map(smaller -> size.become(code, smaller))
                            : Stream.empty();
                })
                .map(Change.Edit::alone);
    }

    /** In C, a few elements too many land in padding, so it takes a hundredth. */
    private static long justUnder(Code code, long size) {
        long limit = roundLimit(size);
        return limit - (code.dialect().isNative() ? limit / 100 : 1);
    }

    /** The limit that a size was made to hold: 200000 for 200005. */
    private static long roundLimit(long size) {
        long unit = BILLION;
        while (size % unit > size / 10) {
            unit /= 10;
        }
        return size - size % unit;
    }

    private static boolean namesSize(Code code, String name) {
        var quoted = Pattern.quote(name);
        return code.find(quoted, "[-+*/]?=|\\+\\+|--").count() <= 1
                && code.find(quoted)
                        .anyMatch(at -> isSize(code, new Span(at, code.is(at + 1, "\\+", "\\d+") ? at + 2 : at)));
    }

    /** A buffer for reading works at any size. */
    private static boolean isSize(Code code, Span span) {
        int before = span.first() - 1;
        if (code.dialect() == Dialect.PYTHON) {
            return code.is(before - 1, "]", "\\*") || code.is(before - 2, "]", "\\*", "\\(");
        }
        if (code.is(before, "\\[") && code.is(span.last() + 1, "]")) {
            return !code.is(before - 1, "byte") && !(code.is(before - 2, "char") && code.has(code.all(), "fread"));
        }
        return code.is(before, "\\(")
                && code.is(before - 2, SourceToken.Kind.ANGLE)
                && code.is(span.last() + 1, "[,)]");
    }

    /** A lower infinity, or a search for the greatest that starts from zero. */
    static Stream<Change> smallerInfinities(Code code) {
        var written = Literal.in(code).stream().flatMap(literal -> {
            int first = literal.span().first();
            if (code.is(first - 2, "=", "-") && literal.value() >= LEAST_ARRAY) {
                return Stream.of(code.replace(new Span(first - 1, literal.span().last()), "0"));
            }
            return literal.value() >= BILLION && !isModulus(code, literal) && !code.isSafeguard(first)
                    ? Stream.of(literal.become(code, literal.value() > Integer.MAX_VALUE ? BILLION : MILLION))
                    : Stream.empty();
        });
        var named = code.find("\\w+_M(AX|IN)|Long|Integer|math|float")
                .map(at -> new Span(at, code.operandEnd(at)))
                .flatMap(span -> Stream.ofNullable(NAMED_INFINITIES.get(code.text(span)))
                        .map(smaller -> code.replace(span, smaller)));
        return Stream.concat(written, named).map(Change.Edit::alone);
    }

    private static boolean isModulus(Code code, Literal literal) {
        return code.is(literal.span().first() - 1, "%=?")
                || literal.value() == BILLION + 7
                || literal.name(code)
                        .filter(name ->
                                code.find("%=?", Pattern.quote(name)).findAny().isPresent())
                        .isPresent();
    }

    /** Python's own limit, and the stack that Java gives a thread unasked. */
    static Stream<Change> shallowerRecursion(Code code) {
        var limits = code.find("setrecursionlimit", "\\(").map(at -> code.replace(code.within(at + 1), "1000"));
        var stacks = code.find("new", "Thread", "\\(")
                .map(at -> code.arguments(at + 2))
                .filter(arguments -> arguments.size() == 4)
                .map(arguments -> code.replace(arguments.get(3), "0"));
        return Stream.concat(limits, stacks).map(Change.Edit::alone);
    }
}
