package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.util.List;

/** A string written in the spec. */
public record StringLiteral(String text) implements Operand {
    @Override
    public String key(InputValues values) {
        return text;
    }

    @Override
    public List<Expression> parts() {
        return List.of();
    }
}
