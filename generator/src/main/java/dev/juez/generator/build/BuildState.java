package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.feasibility.FeasibilityCheck;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.random.NumberContext;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.shape.EdgeConstraints;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The mutable state of one input while it is being built, shared by the classes of this package. */
final class BuildState {
    private static final long BASE_EFFORT = 1_500_000;
    private static final long EFFORT_FOR_EACH_ROW = 1_500;

    /** The most steps that one input may spend on searching for values, however many rows it has. */
    private static final long MOST_SEARCH_EFFORT = 16_000_000;

    /** Building a row takes about as long as this many steps. */
    private static final long DISCARDED_ROW_EFFORT = 10;

    final ConstraintSystem system;
    final InputLayout layout;
    final InputValues values;
    final FeasibilityCheck feasibility;
    final SeededRandom random;
    /** By variable id, the pre-generated values that later rows will take. */
    final @Nullable ColumnQueue[] queues;

    // Facts derived from the constraints, cached because an input with many tests needs them again in each test.

    final Map<Variable, List<GraphProperty>> graphProperties = new HashMap<>();
    final Map<Variable, EdgeConstraints> edgeConstraints = new HashMap<>();

    InputPreferences preferences;
    /** The approximate length of this input's lists. */
    long typicalLength = 1;

    private SpecExcerpt obstacle;

    BuildState(ConstraintSystem system, InputPreferences preferences, SeededRandom random) {
        this.system = system;
        this.preferences = preferences;
        this.random = random;
        layout = system.layout();
        values = new InputValues(
                layout.levels(), system.fields().stream().map(Field::variable).toList());
        feasibility = system.feasibility();
        queues = new ColumnQueue[system.fields().size()];
        obstacle = layout.root().source();
    }

    /** Records the line of the spec that could not be satisfied, and returns false. */
    boolean fail(SpecExcerpt source) {
        obstacle = source;
        return false;
    }

    BuildFailedException failure() {
        return new BuildFailedException(obstacle, values.effort());
    }

    /** Counts rows that were built in vain as part of the search. */
    void chargeDiscardedRows(long rows) {
        values.addEffort(DISCARDED_ROW_EFFORT * rows);
        values.addSearchEffort(DISCARDED_ROW_EFFORT * rows);
    }

    /** Abandons the input once the search has spent far more steps than its number of rows justifies. */
    void checkEffort() {
        long rows = 0;
        for (var level : layout.levels()) {
            rows += values.rows(level);
        }
        if (values.effort() > BASE_EFFORT + EFFORT_FOR_EACH_ROW * rows || values.searchEffort() > MOST_SEARCH_EFFORT) {
            throw failure();
        }
    }

    boolean allHold(List<Constraint> constraints) {
        for (int i = 0; i < constraints.size(); i++) {
            if (!constraints.get(i).predicate().holds(values)) {
                return fail(constraints.get(i).source());
            }
        }
        return true;
    }

    NumberContext numberContext(Variable variable, long length, BigInteger other) {
        return new NumberContext(random, length, BigInteger.TEN.pow(variable.decimals()), other);
    }

    /** The value within a range that the variable's preferred strategy picks; a uniformly random one if it has none. */
    BigInteger preferredValue(Variable variable, IntegerRange range, boolean earlierValuesKnown) {
        var computed = preferences.computedSizes.get(variable);
        if (computed != null && earlierValuesKnown) {
            return range.clamp(computed.applyAsLong(values));
        }
        var choice = preferences.numberChoices.get(variable);
        if (choice == null) {
            return random.between(range.low(), range.high());
        }
        var related = choice.others().stream()
                .map(other -> earlierValuesKnown
                                && other.id() < variable.id()
                                && other.level().encloses(variable.level())
                        ? values.units(other)
                        : feasibility.allowedRange(other).high())
                .reduce((one, other) -> one.subtract(other).abs())
                .orElse(BigInteger.ONE);
        var preferred = choice.strategy().function().apply(range, numberContext(variable, typicalLength, related));
        if (!range.contains(preferred) && variable.level().isRoot() && preferences.required.contains(variable)) {
            throw failure();
        }
        return range.clamp(preferred);
    }

    /**
     * The range of a variable over all rows of a loop that is about to start. {@code exactly} asks for a slower,
     * tighter estimate that also considers the constraints.
     */
    IntegerRange columnRange(NestingLevel loop, Variable variable, boolean exactly) {
        var field = layout.field(variable);
        var allowedRange = feasibility.allowedRange(variable);
        if (exactly) {
            var range = FeasibilityCheck.trimInfeasibleEnds(
                    allowedRange, part -> feasibility.allowsInside(values, loop, variable, part));
            return range.isEmpty() ? allowedRange : range;
        }
        if (field.low() instanceof Constant && field.high() instanceof Constant) {
            return allowedRange;
        }
        feasibility.enter(values, loop);
        return allowedRange.intersect(FeasibilityCheck.unitsWithin(variable, feasibility.range(variable)));
    }
}
