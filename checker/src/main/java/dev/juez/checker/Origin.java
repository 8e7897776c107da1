package dev.juez.checker;

import org.jspecify.annotations.Nullable;

/**
 * What is known of how a submission came; each part is null where it is not. In the JSON they are keys of the entry.
 *
 * @param studentId tells apart two students with one name
 * @param attempt from 1, among her deliveries in their order
 * @param submittedAt a local time, such as {@code 2026-03-01T23:58:10}
 * @param late whether the download flags it so
 * @param matchedBy how its problem was told among several: {@code name}, {@code samples} or {@code map}
 * @param worker the process that graded it, in a cluster
 */
public record Origin(
        @Nullable String studentId,
        @Nullable Integer attempt,
        @Nullable String submittedAt,
        @Nullable Boolean late,
        @Nullable String matchedBy,
        @Nullable String worker) {
    /** Nothing is known. */
    public static final Origin UNKNOWN = new Origin(null, null, null, null, null, null);

    /** The same delivery, graded by this worker. */
    public Origin withWorker(@Nullable String name) {
        return new Origin(studentId, attempt, submittedAt, late, matchedBy, name);
    }
}
