package dev.juez.generator.expression;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Any expression of the spec language: a number, a string or a boolean. */
public interface Expression {
    /** The direct subexpressions. */
    List<? extends Expression> parts();

    /** The levels whose current row affects the value. */
    default Set<NestingLevel> levels() {
        var levels = new LinkedHashSet<NestingLevel>();
        parts().forEach(part -> levels.addAll(part.levels()));
        return levels;
    }

    /** The variables that this expression reads, in the order of its text. */
    default Set<Variable> variables() {
        var variables = new LinkedHashSet<Variable>();
        parts().forEach(part -> variables.addAll(part.variables()));
        return variables;
    }

    /** This expression and all its subexpressions, at any depth. */
    default Stream<Expression> subexpressions() {
        var found = new ArrayList<Expression>(List.of(this));
        for (int i = 0; i < found.size(); i++) {
            found.addAll(found.get(i).parts());
        }
        return found.stream();
    }
}
