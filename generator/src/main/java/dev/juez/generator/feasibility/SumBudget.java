package dev.juez.generator.feasibility;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Term;

/**
 * An upper bound on a sum, such as {@code sum(N) <= 10^6}, to be divided among the rows of a loop.
 *
 * @param total the bound for all the rows together
 * @param spent one row's contribution to the sum
 * @param allowance a hidden variable in each row, which holds the most that the row may contribute
 */
public record SumBudget(NestingLevel level, Term total, Term spent, Variable allowance) {}
