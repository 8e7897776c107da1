package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.choose.Made;
import dev.juez.generator.choose.Order;
import dev.juez.generator.choose.Region;
import dev.juez.generator.choose.Series;
import dev.juez.generator.idea.Scale;
import dev.juez.generator.layout.Layout;
import dev.juez.generator.small.Enumeration;
import dev.juez.generator.small.Shrinker;
import dev.juez.generator.text.Spool;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Valid inputs one at a time, with no answers, for a search. A numbered one depends on the spec, the condition, the seed
 * and its number alone. Any number of threads may ask.
 */
public final class Inputs {
    private final Region region;
    private final Layout layout;
    private final long seed;
    private final Enumeration enumeration;
    private final Series small;
    private final Series large;

    /** An input, with a name and a sentence that say what was being tried. */
    public record Sample(Input input, String name, Message reason) {}

    /** Throws a {@link BadInputException} at the line that cannot be met, or asks for too much. */
    public Inputs(Spec spec, Condition where, long seed, long maxBytes, boolean antiHash) {
        this.seed = seed;
        layout = spec.layout();
        region = Region.of("", where.rules(), layout, spec.declared(), maxBytes, antiHash);
        enumeration = new Enumeration(layout);
        small = new Series(region, List.of(Scale.TINY, Scale.SMALL, Scale.MEDIUM));
        large = new Series(region, List.of(Scale.MAX, Scale.LARGE));
    }

    /** Any input of the spec, however large. */
    public Inputs(Spec spec, long seed) {
        this(spec, Condition.ALWAYS, seed, Long.MAX_VALUE, false);
    }

    /** The next of all inputs of a few rows, the simplest first; or nothing, once no more turn up. */
    public synchronized Optional<Sample> nextTiny() {
        return Stream.generate(enumeration::next)
                .limit(1000)
                .takeWhile(Optional::isPresent)
                .flatMap(values -> Made.read(region, Spool.of(layout, values.orElseThrow())).stream())
                .findFirst()
                .map(made -> new Sample(input(made), "tiny", Message.of("generator", "idea.enumerated")));
    }

    /** Whether {@link #nextTiny} has given every input that there is. */
    public synchronized boolean areAllGiven() {
        return enumeration.isComplete();
    }

    /** Of inputs with up to some dozens of rows: edge cases first, and then growing random ones. Some numbers give none. */
    public Optional<Sample> small(int number) {
        return make(small.get(number));
    }

    /** The same for inputs up to the limits. */
    public Optional<Sample> large(int number) {
        return make(large.get(number));
    }

    /**
     * An input whose sizes and values are drawn uniformly from their ranges, if one is found.
     *
     * @hidden
     */
    public Optional<Input> uniform(int number) {
        var ideas = region.ideas();
        return make(new Order(region, ideas.random(Scale.MAX), "uniform-" + number, dice -> ideas.uniform()))
                .map(Sample::input);
    }

    /**
     * A small valid input that still fails: it drops rows, contracts trees and lowers numbers, repairing the counts and
     * indices, until none of that helps or it must stop.
     */
    public Input shrink(Input failing, Predicate<Input> fails, BooleanSupplier mustStop) {
        var start = new Made(Spool.of(layout, failing.values()), failing.values());
        return input(Shrinker.shrink(region, start, made -> fails.test(input(made)), mustStop));
    }

    private Optional<Sample> make(Order order) {
        return Made.of(order, seed, obstacle -> {})
                .map(made -> new Sample(
                        input(made), order.idea().name(), order.idea().atItsScale()));
    }

    private Input input(Made made) {
        return new Input(layout, made.values(), made.text());
    }
}
