package dev.juez.generator.layout;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.BooleanExpression;

/** A predicate that must hold in every row of {@code context}: a {@code require}, or a subtask's {@code where}. */
public record Constraint(BooleanExpression predicate, NestingLevel context, SpecExcerpt source) implements LayoutStep {}
