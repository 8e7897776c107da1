package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.files.Message;
import java.util.Optional;

/**
 * Something that the teacher should check before handing out the grades.
 *
 * @param entry the file that the notice is about. The message names the file, but not the student.
 */
public record Notice(Kind kind, Optional<Course.Student> student, Optional<Report.Entry> entry, Message message) {
    /** The kinds of notice, the most serious first. */
    public enum Kind {
        DOUBTFUL_ANSWER,
        UNDECIDED_WORDING,
        JUDGE_ERROR,
        NOT_GRADED,
        PENDING,
        NO_POINTS,
        NOBODY_SENT,
        NOT_IN_ROSTER,
        SAME_NAME,
        NEAR_LIMIT,
        BY_SAMPLES,
        ATTEMPTS,
        SENT_NOTHING;

        /** A title for the notices of this kind. */
        public Message heading() {
            return Message.of("classroom", "notice.heading." + name());
        }
    }
}
