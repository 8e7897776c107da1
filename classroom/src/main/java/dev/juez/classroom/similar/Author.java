package dev.juez.classroom.similar;

import dev.juez.checker.Report;
import org.jspecify.annotations.Nullable;

/** A student, told apart from a namesake by her id. */
record Author(String name, @Nullable String id) {
    static Author of(Report.Entry entry) {
        return new Author(entry.student(), entry.origin().studentId());
    }
}
