package dev.juez.checker;

import org.jspecify.annotations.Nullable;

/**
 * How a submission was delivered. A component is null if it is unknown. In the JSON, these are keys of the entry.
 *
 * @param studentId tells apart two students with one name
 * @param attempt from 1, in the order of the student's deliveries
 * @param submittedAt a local time, such as {@code 2026-03-01T23:58:10}
 * @param late whether the download flags the submission as late
 * @param matchedBy how the submission was matched to one of several problems: {@code name}, {@code samples} or
 *     {@code map}
 * @param worker the process that graded the submission, in a cluster
 * @param daysLate the days or parts of a day by which the platform says that it was late
 */
public record Origin(
        @Nullable String studentId,
        @Nullable Integer attempt,
        @Nullable String submittedAt,
        @Nullable Boolean late,
        @Nullable String matchedBy,
        @Nullable String worker,
        @Nullable Integer daysLate) {
    /** Nothing is known. */
    public static final Origin UNKNOWN = new Origin(null, null, null, null, null, null, null);

    /** The same delivery, graded by this worker. */
    public Origin withWorker(@Nullable String name) {
        return new Origin(studentId, attempt, submittedAt, late, matchedBy, name, daysLate);
    }
}
