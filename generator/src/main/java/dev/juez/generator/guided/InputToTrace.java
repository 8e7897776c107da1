package dev.juez.generator.guided;

import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.guided.InputMutator.Change;
import dev.juez.generator.guided.TracedInputs.TracedInput;
import org.jspecify.annotations.Nullable;

/**
 * An input on which the search wants the reference to be run.
 *
 * @param parent the input that it was made from by {@code change}; both are null if it was not made so
 */
record InputToTrace(
        ValidInput input,
        @Nullable TracedInput parent,
        @Nullable Change change) {
    static InputToTrace unchanged(ValidInput input) {
        return new InputToTrace(input, null, null);
    }
}
