package dev.juez.generator.candidate;

import dev.juez.files.BadInputException;
import dev.juez.generator.build.LoopSchedule;
import dev.juez.generator.coverage.CoverageTarget;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.edgecase.EdgeCaseCatalogue;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.feasibility.InputSizeEstimate;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.InputLayout;
import java.util.List;

/**
 * The set of inputs that meet one condition (a subtask's, an extra case's, or none), with what is needed to build them.
 *
 * @param name the subtask's or extra case's name; empty when there is no condition
 * @param catalogue made on first use, since listing the edge cases takes longer than building most inputs
 * @param capped whether the test set's size cap keeps some size from reaching its limit
 */
public record InputSpace(
        String name,
        List<Constraint> condition,
        LoopSchedule schedule,
        Memoized<EdgeCaseCatalogue> catalogue,
        List<CoverageTarget> targets,
        long largestBytes,
        long largestValues,
        boolean capped) {
    private static final double SPARE_VALUES = 9e6;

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
        var sizeCap = new InputSizeCap(whole, declared, condition);
        sizeCap.requireBuildable();
        var allowance = sizeCap.allowanceWithin(setBytes);
        var system = allowance.system();
        return new InputSpace(
                name,
                condition,
                new LoopSchedule(system),
                new Memoized<>(() -> new EdgeCaseCatalogue(system, againstHashing)),
                CoverageTarget.allOf(whole),
                Math.min(allowance.bytes(), InputSizeEstimate.bytes(system)),
                Math.min(allowance.bytes(), InputSizeEstimate.values(system)),
                allowance.cutsLimit());
    }

    /**
     * How many maximum-size candidates to build: as many as fit in the test set, plus a few seconds' worth of spares.
     */
    public double affordableLargest(int cases, long setBytes) {
        double room = Math.min(cases, (double) setBytes / (double) Math.max(1, largestBytes));
        return room + Math.min(6 * room, SPARE_VALUES / (double) Math.max(1, largestValues));
    }

    public EdgeCaseCatalogue edgeCases() {
        return catalogue.get();
    }

    public boolean contains(InputValues values) {
        return condition.stream().allMatch(constraint -> constraint.predicate().holds(values));
    }
}
