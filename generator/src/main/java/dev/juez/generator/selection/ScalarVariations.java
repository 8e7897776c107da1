package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.edgecase.VariableRoles;
import dev.juez.generator.random.SeededRandom;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Varies one top-level number of a finished input and watches the answer, to find the values at which it changes. */
public final class ScalarVariations {
    private static final int MAX_HALVINGS = 40;
    private static final int MAX_HALVINGS_AT_THE_END = 8;
    private static final int MAX_NUMBERS = 3;
    private static final int CHEAP_BYTES = 100_000;

    private final CandidateFactory factory;
    private final InputSpace space;
    private final List<Variable> numbers;

    public ScalarVariations(CandidateFactory factory, InputSpace space) {
        this.factory = factory;
        this.space = space;
        numbers = space.edgeCases().roles().freeNumbers().stream()
                .limit(MAX_NUMBERS)
                .toList();
    }

    /**
     * The candidates whose answer stays the same when a scalar changes by 1, and which therefore test that scalar
     * poorly.
     */
    public List<Candidate> insensitiveCandidates(List<Candidate> all) {
        var cheap = all.stream()
                .filter(candidate ->
                        candidate.wasMadeFor(space) && candidate.input().length() < CHEAP_BYTES && !numbers.isEmpty())
                .toList();
        return factory.inParallel(cheap, candidate -> {
            var random = new SeededRandom(factory.seed(), candidate.request().name());
            var number = random.pick(numbers);
            long step = random.chance(50) ? 1 : -1;
            var variant = withValue(candidate, number, candidate.number(number) + step)
                    .or(() -> withValue(candidate, number, candidate.number(number) - step));
            return variant.filter(candidate::hasSameAnswerAs).isPresent() ? List.of(candidate) : List.of();
        });
    }

    List<Supplier<List<Candidate>>> thresholdSearches(List<Candidate> own, boolean largeToo) {
        var searches = new ArrayList<Supplier<List<Candidate>>>();
        for (var scale : largeToo
                ? List.of(InputScale.SMALL, InputScale.MEDIUM, InputScale.MAX)
                : List.of(InputScale.SMALL, InputScale.MEDIUM)) {
            var bases = own.stream()
                    .filter(candidate -> candidate.scale() == scale
                            && candidate.request().edgeCase().isRandom())
                    .toList();
            for (var number : numbers) {
                bases.stream()
                        .limit(scale == InputScale.MAX ? 1 : 2)
                        .forEach(base -> searches.add(() -> findThreshold(base, number)));
                bases.stream()
                        .limit(space.edgeCases().roles().freeColumns().isEmpty() ? 4 : 0)
                        .forEach(base -> searches.add(() -> shiftAnswerToBoundary(base, number)));
            }
        }
        return searches;
    }

    private Optional<Candidate> withValue(Candidate base, Variable number, long value) {
        var limit = space.schedule().limit(number);
        return limit.contains(BigInteger.valueOf(value))
                ? factory.vary(base, values -> values.set(number, value))
                : Optional.empty();
    }

    /**
     * Bisects for pairs of inputs that differ by 1 in a number, where the answer first differs from that at an end of
     * the number's range.
     */
    private List<Candidate> findThreshold(Candidate base, Variable number) {
        var limit = space.schedule().limit(number);
        var topic = VariableRoles.label(number) + "-threshold";
        var edgeCase = EdgeCase.ofVariation(
                base.scale(), topic, Message.of("generator", "idea.threshold", number.name()), 3.6, 0.9);
        var found = new ArrayList<Candidate>();
        var ends = Stream.of(limit.low(), limit.high())
                .flatMap(end -> withValue(base, number, end.longValue()).stream())
                .toList();
        for (int side = 0; side < ends.size(); side++) {
            var end = ends.get(side);
            var other = base.hasSameAnswerAs(end) ? ends.get(ends.size() - 1 - side) : base;
            for (var neighbour : bisect(base, number, end, other)) {
                found.add(neighbour.relabelled(edgeCase, topic + "-" + neighbour.number(number)));
            }
        }
        return found;
    }

    /**
     * Two inputs one apart, of which only the first has the answer of {@code end}; or none, if no such pair is found.
     */
    private List<Candidate> bisect(Candidate base, Variable number, Candidate end, Candidate other) {
        var near = end;
        var far = other;
        for (int i = 0; i < MAX_HALVINGS && !far.hasSameAnswerAs(near); i++) {
            long a = near.number(number);
            long b = far.number(number);
            // An answer that changes right at the end of the range probably changes everywhere, which is no threshold.
            boolean leftTheEnd = a != end.number(number);
            if (Math.abs(a - b) == 1) {
                return leftTheEnd ? List.of(near, far) : List.of();
            }
            if (i >= MAX_HALVINGS_AT_THE_END && !leftTheEnd) {
                return List.of();
            }
            var middle = withValue(base, number, midpoint(Math.min(a, b), Math.max(a, b)));
            if (middle.isEmpty()) {
                return List.of();
            } else if (middle.get().hasSameAnswerAs(near)) {
                near = middle.get();
            } else {
                far = middle.get();
            }
        }
        return List.of();
    }

    /** The geometric mean while the ends are far apart, so that a small threshold in a wide range is found quickly. */
    private static long midpoint(long low, long high) {
        return low >= 0 && high / 4 > low + 1 ? (long) Math.sqrt((low + 1.0) * (double) high) : low + (high - low) / 2;
    }

    /**
     * If the answer moves in step with a number, shifts that number to make the answer 0, or one less than another
     * number of the input, such as a modulus.
     */
    private List<Candidate> shiftAnswerToBoundary(Candidate base, Variable number) {
        var answer = base.answer();
        boolean isOneExactNumber = answer.uniform() && Math.abs(answer.least()) < 1e15;
        if (!isOneExactNumber) {
            return List.of();
        }
        var found = new ArrayList<Candidate>();
        var boundaries = LongStream.concat(
                LongStream.of(0),
                base.numbers().values().stream()
                        .mapToLong(value -> value)
                        .filter(value -> value > answer.least())
                        .sorted()
                        .limit(2));
        for (long boundary : boundaries.toArray()) {
            for (long target : boundary == 0 ? new long[] {0} : new long[] {boundary - 1, boundary}) {
                withValue(base, number, base.number(number) + target - (long) answer.least())
                        .filter(moved -> !moved.hasSameAnswerAs(base)
                                && (moved.answer().least() == 0
                                        || moved.answer().least() == (double) (boundary - 1)))
                        .ifPresent(moved -> {
                            var topic = moved.answer().least() == 0 ? "answer-zero" : "answer-at-edge";
                            var edgeCase = EdgeCase.ofVariation(
                                    base.scale(),
                                    topic,
                                    Message.of("generator", "idea.steered", number.name()),
                                    5,
                                    0.75);
                            found.add(moved.relabelled(
                                    edgeCase, topic + "-by-" + VariableRoles.label(number) + "-" + target));
                        });
            }
        }
        return found;
    }
}
