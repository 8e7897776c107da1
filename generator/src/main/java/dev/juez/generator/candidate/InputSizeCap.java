package dev.juez.generator.candidate;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.feasibility.InputSizeEstimate;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps single inputs small enough to be built, and to fit in a test set.
 *
 * @param whole the constraints of the spec and of {@code condition}, with no cap
 */
record InputSizeCap(ConstraintSystem whole, VariableRanges declared, List<Constraint> condition) {
    /**
     * Statements often allow more values than their tests have, but above this many the spec must be missing a limit on
     * a sum.
     */
    private static final long FORGOTTEN_LIMIT = 4_000_000_000L;

    /**
     * The bytes that one input may have, and the constraints that keep it within them.
     *
     * @param cutsLimit whether some size can then no longer reach its limit
     */
    record Allowance(ConstraintSystem system, long bytes, boolean cutsLimit) {}

    /** The smallest share of a test set's bytes with which each size can still reach its limit, one at a time. */
    Allowance allowanceWithin(long setBytes) {
        long uncappedBytes = InputSizeEstimate.bytes(whole);
        if (uncappedBytes <= setBytes / 3 && capsOnValues().isEmpty()) {
            return new Allowance(whole, uncappedBytes, false);
        }
        for (int eighths = 1; eighths <= 7; eighths += 2) {
            long bytes = setBytes / 8 * eighths;
            var system =
                    cappedSystem(bytes).filter(capped -> reducedSize(capped).isEmpty());
            if (system.isPresent()) {
                return new Allowance(system.get(), bytes, false);
            }
        }
        return new Allowance(cappedSystem(setBytes / 8).orElse(whole), setBytes / 8, true);
    }

    /** Refuses a spec whose limits cannot be reached within {@link InputLayout#MAX_VALUES} values. */
    void requireBuildable() {
        var caps = capsOnValues();
        if (caps.isEmpty()) {
            return;
        }
        var system = cappedSystem(Long.MAX_VALUE);
        var reduced = system.flatMap(this::reducedSize);
        if (system.isEmpty() || reduced.isPresent() || InputSizeEstimate.values(whole) > FORGOTTEN_LIMIT) {
            var source = reduced.flatMap(this::loopCountedBy)
                    .map(Loop::source)
                    .orElse(caps.get(0).source());
            throw source.error(Message.of("generator", "generate.too-much", source.text(), InputLayout.MAX_VALUES));
        }
    }

    /** The constraints that the number of values calls for, however many bytes an input may have. */
    private List<Constraint> capsOnValues() {
        return InputSizeEstimate.sizeConstraints(Long.MAX_VALUE, whole, declared);
    }

    private Optional<Loop> loopCountedBy(Variable size) {
        return whole.layout().loops().stream()
                .filter(loop -> loop.count().variables().contains(size))
                .findFirst();
    }

    private Optional<ConstraintSystem> cappedSystem(long bytes) {
        try {
            var constraints = Stream.concat(
                            condition.stream(), InputSizeEstimate.sizeConstraints(bytes, whole, declared).stream())
                    .toList();
            return Optional.of(new ConstraintSystem(whole.layout(), declared, constraints));
        } catch (BadInputException impossible) {
            return Optional.empty();
        }
    }

    /** A size variable that can no longer reach its limit in the capped system, if there is one. */
    private Optional<Variable> reducedSize(ConstraintSystem capped) {
        var layout = whole.layout();
        return layout.fields().stream()
                .map(Field::variable)
                .filter(variable ->
                        layout.isSize(variable) && !whole.limit(variable).equals(capped.limit(variable)))
                .findFirst();
    }
}
