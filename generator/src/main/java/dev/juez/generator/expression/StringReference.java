package dev.juez.generator.expression;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.util.List;
import java.util.Set;

/** The value of a string variable. {@code characters} is the column that holds its characters. */
public record StringReference(Variable characters) implements Operand {
    @Override
    public String key(InputValues values) {
        var level = characters.level();
        var words = requireNonNull(characters.alphabet()).words();
        var text = new StringBuilder();
        for (int row = values.startRow(level, level.parent()), end = values.endRow(level, level.parent());
                row < end;
                row++) {
            text.append(words.get((int) values.get(characters, row)));
        }
        values.addEffort(text.length());
        return text.toString();
    }

    @Override
    public List<Expression> parts() {
        return List.of();
    }

    @Override
    public Set<NestingLevel> levels() {
        return Set.of(characters.level().parent());
    }

    @Override
    public Set<Variable> variables() {
        return Set.of(characters);
    }
}
