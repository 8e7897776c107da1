package dev.juez.generator.expression;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import java.util.Set;

/** An expression that iterates over whole columns and gives one result, such as {@code sum(a)} or {@code sorted(a)}. */
public interface ColumnExpression extends Expression {
    RowTraversal traversal();

    @Override
    default Set<NestingLevel> levels() {
        return traversal().outerLevels(Expression.super.levels());
    }
}
