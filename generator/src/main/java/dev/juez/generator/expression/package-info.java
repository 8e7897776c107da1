/**
 * The expression trees of the spec language. Each can be evaluated exactly on
 * {@link dev.juez.generator.data.InputValues}, or by interval arithmetic on
 * {@link dev.juez.generator.expression.VariableRanges}, which is how feasibility is checked. It depends only on
 * {@code data}.
 */
@NullMarked
package dev.juez.generator.expression;

import org.jspecify.annotations.NullMarked;
