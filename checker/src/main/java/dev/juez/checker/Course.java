package dev.juez.checker;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The class whose work a report grades: its students, their downloads and the grading rules.
 *
 * @param title the name of what was downloaded
 * @param layouts how each download was laid out: {@code moodle}, {@code canvas}, {@code blackboard}, {@code google},
 *     {@code github}, {@code teams}, {@code pattern}, {@code folders}, {@code loose} or {@code examples}
 * @param students every student, with or without a submission, in the order in which to list them
 * @param similarity null unless it was asked for
 * @param contest null unless a folder of problems was graded
 */
public record Course(
        String title,
        List<String> layouts,
        List<Student> students,
        Marking marking,
        @Nullable Similarity similarity,
        @Nullable ProblemSet contest) {
    public Course {
        layouts = List.copyOf(layouts);
        students = List.copyOf(students);
    }

    /** The same class under other rules. */
    public Course with(Marking other) {
        return new Course(title, layouts, students, other, similarity, contest);
    }

    /** The same class with these results of the similarity check. */
    public Course with(Similarity other) {
        return new Course(title, layouts, students, marking, other, contest);
    }

    /**
     * The contest that the class took part in.
     *
     * @param title by language code, with {@code und} for no language in particular; empty if none is stated
     * @param letters by problem id, in the contest's order
     */
    public record ProblemSet(Map<String, String> title, Map<String, String> letters) {

        /** The title in this language, or else in another. */
        public Optional<String> titleIn(Locale locale) {
            return Optional.ofNullable(title.get(locale.getLanguage()))
                    .or(() -> title.values().stream().findFirst());
        }
    }

    /**
     * One person or team, identified by name and id together. Those match an entry's {@code student} and
     * {@code studentId}.
     *
     * @param aliases the student's other names, ids, logins and addresses in the downloads or the roster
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

        /** Whether this student sent the entry. */
        public boolean sent(Report.Entry entry) {
            return name.equals(entry.student())
                    && Objects.equals(id, entry.origin().studentId());
        }
    }
}
