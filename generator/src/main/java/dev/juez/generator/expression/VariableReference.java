package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The value of a variable in its current row. */
public record VariableReference(Variable variable) implements Term {
    /** The variable, if the expression is just a reference to one. */
    public static Optional<Variable> variableOf(Expression expression) {
        return expression instanceof VariableReference reference ? Optional.of(reference.variable) : Optional.empty();
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        return fitsLong() ? BigDecimal.valueOf(evaluateLong(values)) : variable.valueOf(values.units(variable));
    }

    @Override
    public long evaluateLong(InputValues values) {
        var alphabet = variable.alphabet();
        return alphabet == null ? values.get(variable) : alphabet.code((int) values.get(variable));
    }

    @Override
    public boolean isIntegral() {
        return variable.decimals() == 0;
    }

    @Override
    public boolean fitsLong() {
        return isIntegral() && !variable.isBig();
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return ranges.range(variable);
    }

    @Override
    public List<Expression> parts() {
        return List.of();
    }

    @Override
    public Set<NestingLevel> levels() {
        return Set.of(variable.level());
    }

    @Override
    public Set<Variable> variables() {
        return Set.of(variable);
    }
}
