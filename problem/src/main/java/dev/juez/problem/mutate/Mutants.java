package dev.juez.problem.mutate;

import dev.juez.files.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mutants of a program. Nearly all compile; some may behave just as the program does. */
public final class Mutants {
    /**
     * One kind of mistake.
     *
     * @param stride how far apart its mutants stand in the list: least for the kinds that weak tests miss most
     */
    private record Operator(String key, int stride, Function<Code, Stream<Change>> changes) {}

    private record Ranked(int rank, Operator operator, Change change) {}

    private static final List<Operator> OPERATORS = List.of(
            new Operator("narrow", 2, Narrowing::declarations),
            new Operator("narrow", 2, Narrowing::expressions),
            new Operator("boundary", 2, Conditions::boundaries),
            new Operator("array", 3, Undersized::smallerArrays),
            new Operator("special-case", 3, Omissions::specialCases),
            new Operator("infinity", 3, Undersized::smallerInfinities),
            new Operator("modulo", 3, Omissions::moduli),
            new Operator("recursion", 3, Undersized::shallowerRecursion),
            new Operator("reset", 3, Omissions::resets),
            new Operator("precision", 3, Narrowing::reals),
            new Operator("half", 4, Conditions::halves),
            new Operator("narrow-all", 5, Narrowing::throughout),
            new Operator("loop", 5, OffByOne::shorterLoops),
            new Operator("off-by-one", 6, OffByOne::terms),
            new Operator("loop", 10, OffByOne::longerLoops),
            new Operator("min-max", 12, Conditions::extremes),
            new Operator("and-or", 14, Conditions::connectives),
            new Operator("equality", 20, Conditions::equalities));

    private Mutants() {}

    /**
     * All different, the likeliest to pass a weak set first, with kinds and lines taking turns. There are none unless the
     * language is {@code c}, {@code cpp}, {@code java} or {@code python}.
     */
    public static List<Mutant> of(String languageId, String source) {
        return Dialect.of(languageId)
                .map(dialect -> of(new Code(dialect, source)))
                .orElse(List.of());
    }

    private static List<Mutant> of(Code code) {
        var seen = new HashSet<String>();
        return OPERATORS.stream()
                .flatMap(operator -> ranked(operator, code))
                .sorted(Comparator.comparingInt(Ranked::rank))
                .map(each -> each.change()
                        .applyTo(
                                code.source(),
                                Message.of(
                                        "problem", "mutant." + each.operator().key())))
                .filter(mutant -> !mutant.after().equals(mutant.before()) && seen.add(mutant.text()))
                .toList();
    }

    /** A line gets its second mutant of a kind only when every other line has had its first. */
    private static Stream<Ranked> ranked(Operator operator, Code code) {
        var onLine = new HashMap<Integer, Integer>();
        var turns = operator.changes()
                .apply(code)
                .map(change ->
                        new Ranked(onLine.merge(change.lineIn(code.source()), 1, Integer::sum), operator, change))
                .sorted(Comparator.comparingInt(Ranked::rank))
                .toList();
        return IntStream.range(0, turns.size())
                .mapToObj(index -> new Ranked(
                        (index + 1) * operator.stride(),
                        operator,
                        turns.get(index).change()));
    }
}
