package dev.juez.generator.layout;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;

/** A piece of the spec as its author wrote it, and its location, for use in messages. */
public record SpecExcerpt(String text, Place place) {
    /** An exception that points at this piece of the spec. */
    public BadInputException error(Message reason) {
        return new BadInputException(place, reason);
    }
}
