package dev.juez.classroom.rules;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.mark.Points;
import dev.juez.classroom.name.Directory;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the file's decisions into adjustments for the students of one class. */
public final class Adjuster {
    private static final int MOST_SUGGESTED = 8;

    /** What she may have in mind if she has stated no scale yet, as when the worksheet comes in a later command. */
    private static final List<BigDecimal> USUAL_SCALES =
            Stream.of(10, 20, 100).map(BigDecimal::new).toList();

    private final List<Student> students;
    private final List<Report.Problem> reportProblems;
    private final BigDecimal highestTotal;
    private final Optional<BigDecimal> scale;
    private final Directory<Student> directory;
    private final ProblemNames problems;
    private final List<Adjustment> made = new ArrayList<>();

    /**
     * @param highestTotal what a bare number for a total is out of
     * @param scale the maximum that she may have in mind when she writes a bare number
     */
    public Adjuster(List<Student> students, List<Report.Problem> reportProblems, BigDecimal highestTotal, Optional<BigDecimal> scale) {
        this.students = students;
        this.reportProblems = reportProblems;
        this.highestTotal = highestTotal;
        this.scale = scale;
        directory = new Directory<>(students, Identity::of);
        problems = new ProblemNames(
                reportProblems.stream().map(Report.Problem::id).toList());
    }

    /** Those added so far. */
    public List<Adjustment> adjustments() {
        return List.copyOf(made);
    }

    /** Adds one, or refuses it if it is not clear whom or what it is about. */
    public void add(Decision decision) {
        var student = find(decision.student());
        var problem = problems.of(decision).orElse(null);
        var maximum = reportProblems.stream()
                .filter(each -> each.id().equals(problem))
                .map(Report.Problem::maxScore)
                .findFirst()
                .orElse(highestTotal);
        var adjustment = new Adjustment(
                student.name(),
                student.id(),
                problem,
                decision.grade().map(grade -> mark(grade, maximum)).orElse(null),
                decision.late().orElse(null),
                decision.comment().orElse(null));
        if (made.stream().anyMatch(other -> clash(adjustment, other))) {
            throw decision.student()
                    .error(Message.of(
                            "classroom",
                            "rules.student-twice",
                            decision.student().text(),
                            student.name()));
        }
        if (!decision.isEmpty()) {
            made.add(adjustment);
        }
    }

    private static boolean clash(Adjustment one, Adjustment other) {
        return one.student().equals(other.student())
                && Objects.equals(one.studentId(), other.studentId())
                && Objects.equals(one.problem(), other.problem())
                && Stream.<Function<Adjustment, @Nullable Object>>of(
                                Adjustment::grade, Adjustment::late, Adjustment::comment)
                        .anyMatch(part -> part.apply(one) != null && part.apply(other) != null);
    }

    private Marking.Mark mark(Typed typed, BigDecimal maximum) {
        var given = typed.grade();
        if (given.outOf().isEmpty()) {
            typed.requireAtMost(given.points(), maximum);
            var other = scale.or(() -> USUAL_SCALES.stream()
                            .filter(usual -> given.points().compareTo(usual) <= 0 && usual.compareTo(maximum) <= 0)
                            .findFirst())
                    .orElse(maximum);
            if (given.points().signum() > 0 && given.points().compareTo(other) <= 0 && other.compareTo(maximum) != 0) {
                throw typed.error(Message.of(
                        "classroom",
                        "rules.out-of-what",
                        typed.text(),
                        Points.rounded(other),
                        Points.rounded(maximum)));
            }
        }
        return new Marking.Mark(given.points(), given.outOf().orElse(maximum));
    }

    private Student find(Typed name) {
        
        var exact = students.stream()
                .filter(student -> student.name().equals(name.text()))
                .toList();
        if (exact.size() == 1) {
            return exact.get(0);
        }
        var sought = new Identity(name.text(), null, List.of());
        return directory.find(sought).orElseThrow(() -> {
            var several = directory.candidates(sought);
            return name.error(
                    several.isEmpty()
                            ? unknown(name.text())
                            : Message.of(
                                    "classroom",
                                    "rules.several-students",
                                    name.text(),
                                    several.stream().map(Identity::label).toList()));
        });
    }

    /** A large class is not listed whole: only those who share the most words with what she typed. */
    private Message unknown(String name) {
        var words = Folded.of(name);
        var likeliest = students.stream()
                .flatMap(student -> name.matches(".*\\d.*")
                        ? Stream.concat(Stream.ofNullable(student.id()), student.aliases().stream())
                        : Stream.of(student.name()))
                .distinct()
                .sorted(Comparator.comparingLong((String known) -> -Folded.of(known).stream()
                                .filter(words::contains)
                                .count())
                        .thenComparingInt(known -> -Arrays.mismatch(
                                Folded.squashed(known).toCharArray(), (Folded.squashed(name) + " ").toCharArray())))
                .limit(MOST_SUGGESTED)
                .toList();
        return SpellingSuggestions.withSuggestion(Message.of("classroom", "rules.no-student", name), name, likeliest);
    }
}
