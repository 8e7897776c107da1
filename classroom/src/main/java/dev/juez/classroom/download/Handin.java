package dev.juez.classroom.download;

import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.Delivery;
import java.util.List;
import java.util.Optional;

/**
 * One program, or one file that is none, and where it came from.
 *
 * @param name its path in its download
 * @param batch the same for all that came from one assignment's download
 * @param names those that may tell its problem, the nearest first
 * @param refusal why it is not even shown to the judge
 */
public record Handin(
        Submission submission,
        String name,
        Delivery delivery,
        Batch batch,
        List<String> names,
        Nature nature,
        Optional<Reason> refusal) {
    /**
     * One assignment's files.
     *
     * @param download its place among those that the teacher gave; 0 for a file given by itself
     * @param title that download's name
     */
    public record Batch(int download, String title, String folder) {}

    /** What it seems to be. */
    public enum Nature {
        SOURCE,
        /** Text that looks like code, but was not named as such. */
        GUESSED,
        /** What lies around a program: a note, its data, a draft, what an IDE or a compiler made. */
        BY_PRODUCT,
        OTHER;

        public boolean isCode() {
            return this == SOURCE || this == GUESSED;
        }
    }

    /** The group that its download or the folders above her own files name. */
    public Optional<String> group() {
        return delivery.groupIn(batch.title() + "/" + name);
    }

    /** The same, under another name. */
    Handin named(String other) {
        return new Handin(submission, other, delivery, batch, names, nature, refusal);
    }
}
