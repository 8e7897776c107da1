package dev.juez.generator;

import dev.juez.files.Content;
import dev.juez.files.Message;
import java.util.List;

/**
 * One case of a generated test set.
 *
 * @param name unique in the set, and says what the case tests, like {@code max-single-cycle}
 * @param reason what the case tests, as a sentence for the user
 * @param subtasks the name of every subtask whose condition the input meets
 * @param extra whether the case comes from a {@link Plan.Extra} rather than from automatic selection
 */
public record GeneratedCase(
        String name, Message reason, Content input, Content answer, List<String> subtasks, boolean extra) {
    public GeneratedCase {
        subtasks = List.copyOf(subtasks);
    }
}
