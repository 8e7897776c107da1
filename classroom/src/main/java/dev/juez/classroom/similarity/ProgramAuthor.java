package dev.juez.classroom.similarity;

import dev.juez.checker.Report;
import org.jspecify.annotations.Nullable;

/** A student's name and id, which together identify the author of an entry. */
record ProgramAuthor(String name, @Nullable String id) {
    static ProgramAuthor of(Report.Entry entry) {
        return new ProgramAuthor(entry.student(), entry.origin().studentId());
    }
}
