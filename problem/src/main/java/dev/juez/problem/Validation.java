package dev.juez.problem;

import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The result of {@code validate}, with the inputs in the order in which they were given.
 *
 * @param checked false if the problem has neither a spec nor a validator, so that any input passes
 * @param account of the valid cases, if the inputs are a test set
 */
public record Validation(
        String problem, boolean checked, List<Valid> valid, List<Message> faults, Optional<Account> account) {

    public Validation {
        valid = List.copyOf(valid);
        faults = List.copyOf(faults);
    }

    /**
     * An input that the spec and the validators accept.
     *
     * @param subtasks the names of those whose conditions it meets
     * @param why present if it is a case of the problem's set
     */
    public record Valid(Path input, List<String> subtasks, Optional<Why> why) {
        public Valid {
            subtasks = List.copyOf(subtasks);
        }
    }
}
