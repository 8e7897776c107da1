package dev.juez.files;

import dev.juez.files.disk.TemporaryFolder;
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
     * Explains why the system would not do some work on {@code file}. Whatever such work writes is temporary, so it is the
     * temporary folder that is named if a disk is full.
     */
    public static BadInputException of(Path file, IOException cause) {
        return isDiskFull(cause) ? TemporaryFolder.noRoom(cause) : ofWriting(file, cause);
    }

    /** Explains why the system would not write {@code file}, which is to last. */
    public static BadInputException ofWriting(Path file, IOException cause) {
        return explain(file, reasonFor(cause), cause);
    }

    /** Whether the disk, or the user's share of it, has no room. Java tells that only in the system's words. */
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

    public static BadInputException explain(Path file, Message reason, IOException cause) {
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

    /** All of it: {@code file:line:column: reason}, then the line with a caret where there is one. */
    public Message message() {
        return place == null ? reason : Message.of("files", "placed", place, reason, place.excerpt());
    }

    @Override
    public String getMessage() {
        return message().toString();
    }
}
