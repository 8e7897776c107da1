package dev.juez.checker;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a report that makes it a class's.
 *
 * @param title the name of what was downloaded
 * @param layouts how each download was laid out: {@code moodle}, {@code canvas}, {@code blackboard}, {@code google},
 *     {@code github}, {@code teams}, {@code pattern}, {@code folders}, {@code loose} or {@code examples}
 * @param students everyone, whether or not she sent anything, in the order in which to list them
 * @param similarity null unless it was asked for
 */
public record Course(
        String title,
        List<String> layouts,
        List<Student> students,
        Marking marking,
        @Nullable Similarity similarity) {
    public Course {
        layouts = List.copyOf(layouts);
        students = List.copyOf(students);
    }

    /** The same class under other rules. */
    public Course with(Marking other) {
        return new Course(title, layouts, students, other, similarity);
    }

    /** The same class with these findings. */
    public Course with(Similarity other) {
        return new Course(title, layouts, students, marking, other);
    }

    /**
     * One person or team. No two have both the same name and the same id, which are her entries' {@code student} and
     * {@code studentId}.
     *
     * @param aliases the other names, ids, logins and addresses by which a download or the roster knows her
     * @param inRoster null if there was no roster
     */
    public record Student(
            String name,
            @Nullable String id,
            List<String> aliases,
            @Nullable Boolean inRoster) {
        public Student {
            aliases = List.copyOf(aliases);
        }

        /** Whether this entry is hers. */
        public boolean sent(Report.Entry entry) {
            return name.equals(entry.student())
                    && Objects.equals(id, entry.origin().studentId());
        }
    }
}
