package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import java.io.IOException;
import java.util.Optional;

/**
 * The function that a student must write. A case's input gives its arguments: as the spec lays them out, or as a call such
 * as {@code count_above([3, 1], 2)}. A case's answer is the result, such as {@code 1}, {@code [1, 2]} or {@code "abc"}.
 *
 * @param declaration with the type of every parameter, as in {@code count_above(values: int[], limit: int) -> int}
 * @param spec the text of the problem's spec, whose names include the parameters'; empty if every input is a call
 */
public record FunctionSignature(String declaration, Optional<String> spec) {
    /** The function's name, as the teacher spells it. */
    public String name() {
        return declaration.replaceFirst("(?s)\\s*\\(.*", "");
    }

    /**
     * The call that an input stands for, with each argument cut to a few hundred characters.
     *
     * @throws BadInputException if the input does not have the function's arguments
     */
    public String callOn(Content input) throws IOException {
        return CheckerProvider.get().describeCall(this, input);
    }
}
