package dev.juez.generator;

import dev.juez.generator.layout.Constraint;
import java.util.List;
import java.util.stream.Collectors;

/** A condition on whole inputs, such as a subtask's {@code where}. Create one with {@link Spec#condition}. */
public final class Condition {
    /** The condition that every input meets. */
    public static final Condition ALWAYS = new Condition(List.of());

    private final List<Constraint> constraints;

    Condition(List<Constraint> constraints) {
        this.constraints = constraints;
    }

    List<Constraint> constraints() {
        return constraints;
    }

    /** The condition as its author wrote it. */
    @Override
    public String toString() {
        return constraints.stream()
                .map(constraint -> constraint.source().text())
                .collect(Collectors.joining(" and "));
    }
}
