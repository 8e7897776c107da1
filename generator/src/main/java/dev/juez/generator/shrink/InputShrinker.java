package dev.juez.generator.shrink;

import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.layout.InputLayout;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** Shrinks a failing input: removes rows, then lowers values, and repeats until neither helps. */
public final class InputShrinker {
    /**
     * In a long list, at most this many removals of each length are tried, to give up early on an input that must be
     * long.
     */
    private static final int MOST_STRETCHES = 16;

    private static final int SHORT_LIST = 100;
    private static final int MOST_OWNERS = 50;

    private final ShrinkState state;

    private InputShrinker(ShrinkState state) {
        this.state = state;
    }

    /** The smallest input found, which is either {@code start} or an input that {@code fails} accepted. */
    @SuppressWarnings("ReferenceEquality") // Any improvement replaces the object.
    public static ValidInput shrink(
            InputSpace space, ValidInput start, Predicate<ValidInput> fails, BooleanSupplier mustStop) {
        var state = new ShrinkState(space, start, fails, mustStop);
        var sizeVariables = SizeVariable.of(state.system());
        for (ValidInput before = null; before != state.best() && !state.shouldStop(); ) {
            before = state.best();
            var shrinker = new InputShrinker(state);
            // Halve first, starting from the last size, because every try on a long input is slow.
            for (int i = sizeVariables.size() - 1; i >= 0; i--) {
                shrinker.forEachOwner(sizeVariables.get(i), shrinker::halve);
            }
            sizeVariables.forEach(sizeVariable -> shrinker.forEachOwner(sizeVariable, shrinker::shorten));
            new ValueShrinker(state, sizeVariables).lowerAll();
        }
        return state.best();
    }

    private void forEachOwner(SizeVariable sizeVariable, ObjIntConsumer<SizeVariable> cut) {
        var size = sizeVariable.size();
        for (int owner = 0; owner < Math.min(MOST_OWNERS, state.values().rows(size.level())); owner++) {
            long count = state.values().get(size, owner);
            if (count > 0 && count <= (sizeVariable.loops().isEmpty() ? 2_000_000 : InputLayout.MAX_VALUES)) {
                cut.accept(sizeVariable, owner);
            }
        }
    }

    private void halve(SizeVariable sizeVariable, int owner) {
        boolean halved = true;
        while (halved && count(sizeVariable, owner) > SHORT_LIST) {
            int count = count(sizeVariable, owner);
            halved = drop(sizeVariable, owner, stretch(count / 2, count))
                    || drop(sizeVariable, owner, stretch(1, count / 2));
        }
    }

    private static BitSet stretch(int from, int to) {
        var stretch = new BitSet();
        stretch.set(from, to);
        return stretch;
    }

    private void shorten(SizeVariable sizeVariable, int owner) {
        if (!sizeVariable.positions().isEmpty()) {
            drop(
                    sizeVariable,
                    owner,
                    new RowRemoval(state.system(), state.values(), sizeVariable, owner).unreferenced());
        }
        long least = Math.max(0, state.system().limit(sizeVariable.size()).low().longValue());
        for (int length = count(sizeVariable, owner); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
            int failures = 0;
            int end = count(sizeVariable, owner);
            while (end >= length && count(sizeVariable, owner) - length >= least && !state.shouldStop()) {
                int count = count(sizeVariable, owner);
                if (!drop(sizeVariable, owner, stretch(end - length, end))
                        && count > SHORT_LIST
                        && ++failures >= (count / length > 64 ? 1 : MOST_STRETCHES)) {
                    break;
                }
                end = Math.min(end - length, count(sizeVariable, owner));
            }
        }
    }

    private int count(SizeVariable sizeVariable, int owner) {
        var values = state.values();
        return owner < values.rows(sizeVariable.size().level()) ? (int) values.get(sizeVariable.size(), owner) : 0;
    }

    private boolean drop(SizeVariable sizeVariable, int owner, BitSet removed) {
        var cut = new RowRemoval(state.system(), state.values(), sizeVariable, owner);
        return !removed.isEmpty()
                && cut.alternatives(removed).stream().anyMatch(way -> !state.shouldStop() && state.offer(way.get()));
    }
}
