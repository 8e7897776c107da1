package dev.juez.generator.build;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * What one input should look like: a strategy for each number, a shape for each column, and which variables to decide
 * first. These are only preferences, and the spec's bounds and constraints override them.
 */
public final class InputPreferences {
    /** How to pick a number. The strategy may relate it to one other variable, or to the difference of two. */
    record NumberChoice(NumberStrategy strategy, List<Variable> others) {}

    /** A scalar that is computed from a column once that column is built. */
    public record DerivedNumber(Variable variable, ColumnStatistic statistic, Variable source) {}

    final Map<Variable, NumberChoice> numberChoices = new HashMap<>();
    final Map<Variable, ShapeChoice> shapeChoices = new HashMap<>();
    final List<Variable> priority = new ArrayList<>();
    final List<DerivedNumber> derived = new ArrayList<>();
    final Map<NestingLevel, List<InputPreferences>> rowVariants = new HashMap<>();
    final List<RelatedColumns> relatedColumns = new ArrayList<>();
    final Map<Variable, ToLongFunction<InputValues>> computedSizes = new HashMap<>();
    final Set<Variable> required = new HashSet<>();
    boolean balanced;
    boolean greedy;

    public void setStrategy(Variable variable, NumberStrategy strategy) {
        setStrategy(variable, strategy, List.of());
    }

    public void setStrategy(Variable variable, NumberStrategy strategy, List<Variable> others) {
        numberChoices.put(variable, new NumberChoice(strategy, others));
        shapeChoices.remove(variable);
        derived.removeIf(each -> each.variable.equals(variable));
    }

    /** Makes the build fail if this variable's preferred value is out of range, so that the case's name stays true. */
    public void requireExact(Variable variable) {
        required.add(variable);
    }

    public void setShape(Variable variable, ShapeChoice shapeChoice) {
        shapeChoices.values().removeIf(other -> variable.equals(other.partner()));
        shapeChoices.put(variable, shapeChoice);
        numberChoices.remove(variable);
    }

    public Optional<ShapeChoice> shapeChoice(Variable variable) {
        return Optional.ofNullable(shapeChoices.get(variable));
    }

    public boolean isDrawnAsPartner(Variable variable) {
        return shapeChoices.values().stream().anyMatch(shapeChoice -> variable.equals(shapeChoice.partner()));
    }

    /**
     * Lets each preferred minimum or maximum move inwards by up to {@code slack}, in case the extreme is infeasible.
     */
    public void relaxExtremes(int slack) {
        numberChoices.replaceAll((variable, choice) -> slack > 0 && NumberStrategy.ENDS.contains(choice.strategy)
                ? new NumberChoice(choice.strategy.movedInwards(slack), List.of())
                : choice);
    }

    public boolean prefersGreatest(Variable variable) {
        var choice = numberChoices.get(variable);
        return choice != null && choice.strategy.equals(NumberStrategy.GREATEST);
    }

    /** Generates a structure from an earlier one, whatever shape its columns have been given. */
    public void relate(RelatedColumns columns) {
        relatedColumns.add(columns);
        columns.targets().forEach(numberChoices::remove);
    }

    /** Prefers for a size what a function gives on the values before it. */
    public void computeSize(Variable size, ToLongFunction<InputValues> function) {
        computedSizes.put(size, function);
        pickInEachRow(size);
    }

    public void derive(DerivedNumber number) {
        derived.add(number);
    }

    /** Fixes the variable to one value for all its rows, before any other variable is decided. */
    public void fixFirst(Variable variable) {
        priority.remove(variable);
        priority.add(0, variable);
    }

    /** Like {@link #fixFirst}, but after the variables that are already to be fixed. */
    public void fixLast(Variable variable) {
        priority.remove(variable);
        priority.add(variable);
    }

    /** Undoes {@link #fixFirst} and {@link #fixLast}: the variable is picked anew in each row. */
    public void pickInEachRow(Variable variable) {
        priority.remove(variable);
    }

    /** Whether sizes that limit each other grow together, giving a square grid for {@code H*W <= 10^6}. */
    public void balance(boolean on) {
        balanced = on;
    }

    /** Whether each row may use all that remains of a limit on a sum, instead of an equal share. */
    public void shareGreedily(boolean on) {
        greedy = on;
    }

    /** Builds each row of a level from one of these variants, chosen at random. */
    public void varyRows(NestingLevel level, List<InputPreferences> variants) {
        rowVariants.put(level, variants);
    }
}
