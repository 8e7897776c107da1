package dev.juez.generator.candidate;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.build.LoopSchedule;
import dev.juez.generator.coverage.CoverageTarget;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.EdgeCaseCatalogue;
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
 * The set of inputs that meet one condition (a subtask's, an extra case's, or none), with what is needed to build them.
 *
 * @param name the subtask's or extra case's name; empty when there is no condition
 * @param capped whether the test set's size cap keeps some size from reaching its limit
 */
public record InputSpace(
        String name,
        List<Constraint> condition,
        LoopSchedule schedule,
        EdgeCaseCatalogue edgeCases,
        List<CoverageTarget> targets,
        long largestBytes,
        long largestValues,
        boolean capped) {
    private static final double SPARE_VALUES = 9e6;

    /**
     * Statements often allow more values than their tests have, but above this many the spec must be missing a limit on
     * a sum.
     */
    private static final long FORGOTTEN_LIMIT = 4_000_000_000L;

    /**
     * The space for a condition. {@code setBytes} is the size cap of the whole test set.
     *
     * @throws BadInputException at the line that cannot be met, or that allows too large an input
     */
    public static InputSpace of(
            String name,
            List<Constraint> condition,
            InputLayout layout,
            VariableRanges declared,
            long setBytes,
            boolean againstHashing) {
        var whole = new ConstraintSystem(layout, declared, condition);
        refuseTooMuch(whole, declared, condition);
        var system = whole;
        long bytes = InputSizeEstimate.bytes(whole);
        boolean capped = false;
        // Finds the smallest share of the set's bytes with which each size can still reach its limit, one at a time.
        for (int eighths = 1;
                eighths <= 7
                        && (eighths == 1
                                ? bytes > setBytes / 3
                                        || !InputSizeEstimate.sizeConstraints(Long.MAX_VALUE, whole, declared)
                                                .isEmpty()
                                : capped);
                eighths += 2) {
            bytes = setBytes / 8 * eighths;
            system = cappedSystem(bytes, whole, declared, condition).orElse(whole);
            capped = system == whole || reducedSize(whole, system).isPresent();
        }
        if (capped) {
            bytes = setBytes / 8;
            system = cappedSystem(bytes, whole, declared, condition).orElse(whole);
        }
        return new InputSpace(
                name,
                condition,
                new LoopSchedule(system),
                new EdgeCaseCatalogue(system, againstHashing),
                CoverageTarget.allOf(whole),
                Math.min(bytes, InputSizeEstimate.bytes(system)),
                Math.min(bytes, InputSizeEstimate.values(system)),
                capped);
    }

    private static void refuseTooMuch(ConstraintSystem whole, VariableRanges declared, List<Constraint> condition) {
        var caps = InputSizeEstimate.sizeConstraints(Long.MAX_VALUE, whole, declared);
        if (!caps.isEmpty()) {
            var system = cappedSystem(Long.MAX_VALUE, whole, declared, condition);
            if (system.isEmpty()
                    || reducedSize(whole, system.get()).isPresent()
                    || InputSizeEstimate.values(whole) > FORGOTTEN_LIMIT) {
                var source = system.flatMap(small -> reducedSize(whole, small))
                        .flatMap(size -> whole.layout().loops().stream()
                                .filter(loop -> loop.count().variables().contains(size))
                                .findFirst())
                        .map(Loop::source)
                        .orElse(caps.get(0).source());
                throw source.error(Message.of("generator", "generate.too-much", source.text(), InputLayout.MAX_VALUES));
            }
        }
    }

    private static Optional<ConstraintSystem> cappedSystem(
            long bytes, ConstraintSystem whole, VariableRanges declared, List<Constraint> condition) {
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
    private static Optional<Variable> reducedSize(ConstraintSystem whole, ConstraintSystem capped) {
        var layout = whole.layout();
        return layout.fields().stream()
                .map(Field::variable)
                .filter(variable ->
                        layout.isSize(variable) && !whole.limit(variable).equals(capped.limit(variable)))
                .findFirst();
    }

    /**
     * How many maximum-size candidates to build: as many as fit in the test set, plus a few seconds' worth of spares.
     */
    public double affordableLargest(int cases, long setBytes) {
        double room = Math.min(cases, (double) setBytes / (double) Math.max(1, largestBytes));
        return room + Math.min(6 * room, SPARE_VALUES / (double) Math.max(1, largestValues));
    }

    public boolean contains(InputValues values) {
        return condition.stream().allMatch(constraint -> constraint.predicate().holds(values));
    }
}
