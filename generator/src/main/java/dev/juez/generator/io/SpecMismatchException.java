package dev.juez.generator.io;

import dev.juez.files.Message;
import java.util.function.Supplier;

/**
 * Thrown when the text at an offset does not match the spec. It is cheap to throw, with no stack trace and a lazy
 * message, because {@code either} tries its branches in turn.
 */
final class SpecMismatchException extends RuntimeException {
    private final int offset;
    private final transient Supplier<Message> reason;

    SpecMismatchException(int offset, Supplier<Message> reason) {
        super(null, null, false, false);
        this.offset = offset;
        this.reason = reason;
    }

    SpecMismatchException(int offset, String key, Object... arguments) {
        this(offset, () -> Message.of("generator", key, arguments));
    }

    int offset() {
        return offset;
    }

    Message reason() {
        return reason.get();
    }
}
