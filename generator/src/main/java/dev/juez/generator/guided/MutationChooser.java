package dev.juez.generator.guided;

import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.guided.InputMutator.Change;
import dev.juez.generator.guided.TracedInputs.TracedInput;
import java.util.List;
import java.util.Optional;

/** Chooses which traced input to change next, and how. */
record MutationChooser(InputSpace space, InputMutator mutator, TracedInputs traced) {
    /** Empty if the change that was chosen gives no valid input. */
    Optional<InputToTrace> next() {
        var random = mutator.random();
        if (traced.nearest().isEmpty() || random.chance(40)) {
            var parent = random.pick(traced.kept());
            return explore(parent).map(change -> new InputToTrace(change.input(), parent, change));
        }
        var target = random.pick(List.copyOf(traced.nearest().entrySet()));
        var parent = target.getValue();
        return approach(target.getKey(), parent).map(change -> new InputToTrace(change.input(), parent, change));
    }

    /**
     * Changes an input with no unreached outcome in view. One that other inputs reach may lead elsewhere from this one.
     */
    private Optional<Change> explore(TracedInput parent) {
        var random = mutator.random();
        var cells = new InputCells(space, parent.input());
        var comparisons = parent.trace().comparisons();
        if (cells.all().isEmpty() || comparisons.isEmpty()) {
            return Optional.empty();
        }
        var seldomEqual = comparisons.stream()
                .filter(each ->
                        traced.isRare(new RunTrace.SiteOutcome(each.site(), each.line(), ComparisonOutcome.EQUAL)))
                .toList();
        if (!seldomEqual.isEmpty() && random.chance(50)) {
            return mutator.towards(cells, random.pick(seldomEqual), ComparisonOutcome.EQUAL);
        }
        return random.chance(50)
                ? mutator.atRandom(cells)
                : mutator.towards(cells, random.pick(comparisons), random.pick(List.of(ComparisonOutcome.values())));
    }

    /** Changes the input that has come nearest to an outcome that none has reached. */
    private Optional<Change> approach(RunTrace.SiteOutcome wanted, TracedInput nearest) {
        var random = mutator.random();
        var cells = new InputCells(space, nearest.input());
        var now = nearest.trace().nearestTo(wanted).orElseThrow();
        var before = Optional.ofNullable(nearest.parent())
                .flatMap(earlier -> earlier.trace().nearestTo(wanted));
        var lastChange = nearest.change();
        if (lastChange != null && before.isPresent() && random.chance(30)) {
            return mutator.extrapolated(cells, lastChange, before.get().gap(), now.gap(), wanted.outcome());
        }
        if (cells.all().isEmpty()) {
            return Optional.empty();
        }
        return random.chance(25) ? mutator.atRandom(cells) : mutator.towards(cells, now, wanted.outcome());
    }
}
