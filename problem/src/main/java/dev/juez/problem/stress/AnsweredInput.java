package dev.juez.problem.stress;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.store.HashedContent;
import java.io.IOException;

/**
 * A valid input with the reference's answer. Two are equal only if they are the same object.
 */
public final class AnsweredInput {
    public final Content input;
    public final Content answer;
    public final long inputBytes;
    public final long answerBytes;

    /** The name of the edge case that the input was made for; {@link #reason} describes it. */
    public final String name;

    public final Message reason;

    public AnsweredInput(Content input, byte[] answer, String name, Message reason) throws IOException {
        this.input = input;
        this.answer = Content.of(answer);
        this.name = name;
        this.reason = reason;
        inputBytes = HashedContent.sizeOf(input);
        answerBytes = answer.length;
    }
}
