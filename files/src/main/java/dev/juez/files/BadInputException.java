package dev.juez.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fault in the user's files or arguments. Its message gives the place, the cause and the remedy. */
public final class BadInputException extends RuntimeException {
    private final transient @Nullable Place place;
    private final transient Message reason;

    /** A fault that belongs to no file. */
    public BadInputException(Message reason) {
        this.place = null;
        this.reason = reason;
    }

    /** A fault at a place in a file. */
    public BadInputException(Place place, Message reason) {
        this.place = place;
        this.reason = reason;
    }

    /**
     * Explains an I/O failure while working on {@code file}. Such work writes only temporary files, so a full disk is
     * blamed on the temporary folder.
     */
    public static BadInputException of(Path file, IOException cause) {
        return isDiskFull(cause)
                ? ofTemporary(Path.of(System.getProperty("java.io.tmpdir")), cause)
                : ofWriting(file, cause);
    }

    /** Explains an I/O failure while writing {@code file}, which is not a temporary file. */
    public static BadInputException ofWriting(Path file, IOException cause) {
        return explain(file, reasonFor(cause), cause);
    }

    /** Explains an I/O failure while writing a temporary file in {@code folder}. */
    public static BadInputException ofTemporary(Path folder, IOException cause) {
        return explain(folder, Message.of("files", "temporary.failed", reasonFor(cause)), cause);
    }

    /** Whether the disk or the user's quota is full. Java reports that only in the text of the system's message. */
    public static boolean isDiskFull(IOException cause) {
        return systemWording(cause).matches("(?is).*(no space left|quota exceeded|not enough space).*");
    }

    private static Message reasonFor(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return Message.of("files", "file.missing");
        }
        if (cause instanceof AccessDeniedException) {
            return Message.of("files", "file.denied");
        }
        if (isDiskFull(cause)) {
            return Message.of("files", "file.disk-full");
        }
        var wording = systemWording(cause);
        return wording.contains("Read-only file system")
                ? Message.of("files", "file.read-only")
                : Message.of("files", "file.failed", wording);
    }

    private static BadInputException explain(Path file, Message reason, IOException cause) {
        var explained = new BadInputException(Place.of(file), reason);
        explained.initCause(cause);
        return explained;
    }

    private static String systemWording(IOException cause) {
        var wording = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return wording == null ? cause.getClass().getSimpleName() : wording;
    }

    /** Where the fault is, if it is in a file. */
    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    /** The cause and the remedy, without the place. */
    public Message reason() {
        return reason;
    }

    /** The whole error: {@code file:line:column: reason}, then the offending line with a caret, if it is known. */
    public Message message() {
        return place == null ? reason : Message.of("files", "placed", place, reason, place.excerpt());
    }

    @Override
    public String getMessage() {
        return message().toString();
    }
}
