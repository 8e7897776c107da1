package dev.juez.generator;

import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;

/** Gives the correct answer to any valid input, usually by running the reference solution. Must be thread-safe. */
@FunctionalInterface
public interface Oracle {
    /** The answer to an input. The content must stay readable for as long as the generated cases are in use. */
    Content answer(Content input) throws IOException;

    /** The same answer, for an oracle whose messages name the edge case that an input comes from. */
    default Content answer(Content input, String caseName) throws IOException {
        return answer(input);
    }

    /**
     * Thrown for an input that matches the spec but is not valid for the problem. The generator discards that input.
     */
    final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Message reason;

        /** The reason is shown to the user if every input is refused. */
        public Refused(Message reason) {
            super(null, null, false, false);
            this.reason = reason;
        }

        Message reason() {
            return reason;
        }
    }
}
