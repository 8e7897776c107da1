package dev.juez.problem.mutate;

import dev.juez.files.Message;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SyntaxFeature;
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
     * @param stride the distance between its mutants' ranks, which is smallest for the mistakes that weak cases miss most
     */
    private record MutationOperator(String key, int stride, Function<TokenizedSource, Stream<Mutation>> changes) {}

    private record Ranked(int rank, MutationOperator operator, Mutation change) {}

    private static final List<MutationOperator> OPERATORS = List.of(
            new MutationOperator("narrow", 2, TypeNarrowingMutations::declarations),
            new MutationOperator("narrow", 2, TypeNarrowingMutations::expressions),
            new MutationOperator("boundary", 2, ConditionMutations::boundaries),
            new MutationOperator("array", 3, SmallerLimitMutations::smallerArrays),
            new MutationOperator("special-case", 3, OmissionMutations::specialCases),
            new MutationOperator("infinity", 3, SmallerLimitMutations::smallerInfinities),
            new MutationOperator("modulo", 3, OmissionMutations::moduli),
            new MutationOperator("recursion", 3, SmallerLimitMutations::shallowerRecursion),
            new MutationOperator("reset", 3, OmissionMutations::resets),
            new MutationOperator("precision", 3, TypeNarrowingMutations::reals),
            new MutationOperator("half", 4, ConditionMutations::droppedOperands),
            new MutationOperator("narrow-all", 5, TypeNarrowingMutations::allIntegers),
            new MutationOperator("loop", 5, OffByOneMutations::shorterLoops),
            new MutationOperator("off-by-one", 6, OffByOneMutations::terms),
            new MutationOperator("loop", 10, OffByOneMutations::longerLoops),
            new MutationOperator("min-max", 12, ConditionMutations::swappedMinMax),
            new MutationOperator("and-or", 14, ConditionMutations::swappedAndOr),
            new MutationOperator("equality", 20, ConditionMutations::equalities));

    private static final List<MutationOperator> PLAIN_OPERATORS = List.of(
            new MutationOperator("arithmetic", 4, PlainMutations::arithmetic),
            new MutationOperator("constant", 4, PlainMutations::constants));

    private Mutants() {}

    /**
     * The distinct mutants of a source, those likeliest to pass weak cases first, alternating between kinds and lines.
     * There are none unless the language has {@link SyntaxFeature#MUTANTS}.
     */
    public static List<Mutant> of(String languageId, String source) {
        return of(languageId, source, OPERATORS);
    }

    /** Those of {@link #of} and gross ones too, since a short function has few subtle mistakes to make. */
    public static List<Mutant> forUnitTests(String languageId, String source) {
        return of(
                languageId,
                source,
                Stream.concat(OPERATORS.stream(), PLAIN_OPERATORS.stream()).toList());
    }

    private static List<Mutant> of(String languageId, String source, List<MutationOperator> operators) {
        return LanguageSyntax.forLanguage(languageId)
                .filter(syntax -> syntax.has(SyntaxFeature.MUTANTS))
                .map(syntax -> of(new TokenizedSource(syntax, source), operators))
                .orElse(List.of());
    }

    private static List<Mutant> of(TokenizedSource code, List<MutationOperator> operators) {
        var seen = new HashSet<String>();
        return operators.stream()
                .flatMap(mutationOperator -> ranked(mutationOperator, code))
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
    private static Stream<Ranked> ranked(MutationOperator mutationOperator, TokenizedSource code) {
        var onLine = new HashMap<Integer, Integer>();
        var turns = mutationOperator
                .changes()
                .apply(code)
                .map(mutation -> new Ranked(
                        onLine.merge(mutation.lineIn(code.source()), 1, Integer::sum), mutationOperator, mutation))
                .sorted(Comparator.comparingInt(Ranked::rank))
                .toList();
        return IntStream.range(0, turns.size())
                .mapToObj(index -> new Ranked(
                        (index + 1) * mutationOperator.stride(),
                        mutationOperator,
                        turns.get(index).change()));
    }
}
