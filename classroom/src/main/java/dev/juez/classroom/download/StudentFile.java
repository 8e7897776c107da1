package dev.juez.classroom.download;

import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.FileAttribution;
import java.util.List;
import java.util.Optional;

/**
 * One program from a download, or one file that is not a program, with its sender and origin.
 *
 * @param name the path in the download
 * @param batch the download of the assignment that the file came in
 * @param problemHints the file and folder names that may mention its problem, the innermost first
 * @param refusal why the file is not passed to the judge
 */
public record StudentFile(
        Submission submission,
        String name,
        FileAttribution attribution,
        Batch batch,
        List<String> problemHints,
        Kind kind,
        Optional<Reason> refusal) {
    /**
     * The download of one assignment.
     *
     * @param download the position of the download among those that the teacher gave, from 1; 0 for a file given by
     *     itself
     * @param title the name of the download
     */
    public record Batch(int download, String title, String folder) {}

    /** What the file appears to be. */
    public enum Kind {
        SOURCE,
        /** Text that looks like code, but was not named as such. */
        GUESSED,
        /** A file that accompanies a program: a note, data, a draft, or the output of an IDE or a compiler. */
        BY_PRODUCT,
        OTHER;

        public boolean isCode() {
            return this == SOURCE || this == GUESSED;
        }
    }

    /** The class group named by the download, or by the folders above the files of the sender. */
    public Optional<String> group() {
        return attribution.groupIn(batch.title() + "/" + name);
    }

    StudentFile withName(String other) {
        return new StudentFile(submission, other, attribution, batch, problemHints, kind, refusal);
    }
}
