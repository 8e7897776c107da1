package dev.juez.problem.validate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.Input;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.store.HashedContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The result of checking one input. */
public sealed interface InputCheckResult {

    /**
     * An input that the spec and the validators accept. It may take much memory, so it is not for keeping.
     *
     * @param values empty if the problem has no spec
     * @param text with LF line ends and no byte-order mark, however the file was saved, if there is a spec
     * @param subtasks those whose conditions it meets
     */
    record Passed(Optional<Input> values, HashedContent text, List<Subtask> subtasks) implements InputCheckResult {

        /** Whether the input was already in canonical form, so that {@code text} equals the bytes that were read. */
        public boolean isClean() {
            return values.map(Input::isClean).orElse(true);
        }

        /** Stores the text, so that the parsed values can be freed from memory. */
        public HashedContent retain(Content asRead, TemporaryContents temporaryContents) throws IOException {
            return isClean() ? text.heldIn(asRead) : new HashedContent(temporaryContents.store(text));
        }

        public List<String> subtaskNames() {
            return subtasks.stream().map(Subtask::name).toList();
        }
    }

    /** An input that is invalid, or is in the wrong subtask's folder. */
    record Failed(Message fault) implements InputCheckResult {
        static Failed at(Path file, Message reason) {
            return new Failed(new BadInputException(Place.of(file), reason).message());
        }
    }
}
