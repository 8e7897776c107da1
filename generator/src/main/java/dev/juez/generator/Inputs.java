package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.Memoized;
import dev.juez.generator.candidate.RequestSequence;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.edgecase.UniformPreferences;
import dev.juez.generator.enumerate.TinyInputEnumerator;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.shrink.InputShrinker;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source of valid inputs for stress tests, one at a time and without answers. A numbered input depends only on the
 * spec, the condition, the seed and its number. Thread-safe.
 */
public final class Inputs {
    private final InputSpace space;
    private final InputLayout layout;
    private final long seed;
    private final TinyInputEnumerator enumeration;
    private final Memoized<RequestSequence> small;
    private final Memoized<RequestSequence> large;

    /** The last tiny input, if it is still to be given without its final newline. */
    private @Nullable InputValues pendingWithoutNewline;

    /** An input, with a name and a sentence that say which edge case it tests. */
    public record Sample(Input input, String name, Message reason) {}

    /**
     * A source of inputs that meet a condition.
     *
     * @param maxBytes the size cap of the whole test set, from which the largest size of one input follows
     * @param antiHash whether to include inputs that make the standard hash tables slow
     * @throws BadInputException at the line that cannot be met, or that allows too large an input
     */
    public Inputs(Spec spec, Condition where, long seed, long maxBytes, boolean antiHash) {
        this.seed = seed;
        layout = spec.layout();
        space = InputSpace.of("", where.constraints(), layout, spec.declared(), maxBytes, antiHash);
        enumeration = new TinyInputEnumerator(layout, space.schedule()::limit);
        small = new Memoized<>(
                () -> new RequestSequence(space, List.of(InputScale.TINY, InputScale.SMALL, InputScale.MEDIUM)));
        large = new Memoized<>(() -> new RequestSequence(space, List.of(InputScale.MAX, InputScale.LARGE)));
    }

    /** A source of any inputs of the spec, with no cap on their size. */
    public Inputs(Spec spec, long seed) {
        this(spec, Condition.ALWAYS, seed, Long.MAX_VALUE, false);
    }

    /** The next input in an exhaustive listing of inputs with few rows, simplest first. Empty once the listing ends. */
    public synchronized Optional<Sample> nextTiny() {
        if (!layout.allowsEdits()) {
            return Optional.empty();
        }
        return Stream.generate(this::nextTinyValues)
                .limit(1000)
                .takeWhile(Optional::isPresent)
                .flatMap(values -> ValidInput.validate(space, InputBytes.of(layout, values.orElseThrow())).stream())
                .findFirst()
                .map(valid -> new Sample(input(valid), "tiny", Message.of("generator", "idea.enumerated")));
    }

    private Optional<InputValues> nextTinyValues() {
        var sameValues = pendingWithoutNewline;
        pendingWithoutNewline = null;
        if (sameValues != null) {
            sameValues.omitFinalNewline(true);
            return Optional.of(sameValues);
        }
        var next = enumeration.next();
        pendingWithoutNewline = layout.isFinalNewlineOptional() ? next.orElse(null) : null;
        return next;
    }

    /** Whether {@link #nextTiny} has returned every input that the spec allows. */
    public synchronized boolean areAllGiven() {
        return layout.allowsEdits() && enumeration.isComplete() && pendingWithoutNewline == null;
    }

    /**
     * The input with this number in a sequence of inputs of up to a few dozen rows: edge cases first, then random
     * inputs of growing size. Empty if that input could not be built; later numbers may still succeed.
     */
    public Optional<Sample> small(int number) {
        return make(small.get().get(number));
    }

    /** Like {@link #small}, for inputs as large as the spec's limits. */
    public Optional<Sample> large(int number) {
        return make(large.get().get(number));
    }

    /**
     * An input whose sizes and values are drawn uniformly from their ranges, as a simple random generator would draw
     * them. Empty if that input could not be built.
     */
    public Optional<Input> uniform(int number) {
        var request = new InputRequest(
                space,
                EdgeCase.random(InputScale.MAX),
                "uniform-" + number,
                random -> UniformPreferences.of(space.schedule().system()));
        return make(request).map(Sample::input);
    }

    /**
     * Shrinks a failing input to a small valid one that still fails. It removes rows, contracts tree edges and lowers
     * numbers, fixing counts and indices to match, until nothing helps or {@code mustStop} returns true.
     */
    public Input shrink(Input failing, Predicate<Input> fails, BooleanSupplier mustStop) {
        if (!layout.allowsEdits()) {
            return failing;
        }
        var start = new ValidInput(InputBytes.of(layout, failing.values()), failing.values());
        return input(InputShrinker.shrink(space, start, valid -> fails.test(input(valid)), mustStop));
    }

    private Optional<Sample> make(InputRequest request) {
        return ValidInput.build(request, seed)
                .input()
                .map(valid -> new Sample(
                        input(valid),
                        request.edgeCase().name(),
                        request.edgeCase().reasonWithScale()));
    }

    private Input input(ValidInput valid) {
        return new Input(layout, valid.values(), valid.text());
    }
}
