package dev.juez.classroom;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.rules.ClassWideRules;
import dev.juez.classroom.rules.ProblemNameResolver;
import dev.juez.classroom.rules.RuleValue;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A term's totals: the weighted mean of each student's totals in several gradebooks. */
public final class TermGrades {
    private static final int MOST_NAMED = 3;

    /** Lowest first. Of two equal grades, dropping the heavier one helps the student more. */
    private static final Comparator<Part> DROPPING_ORDER =
            Comparator.comparing(Part::share).thenComparing(Part::weight, Comparator.reverseOrder());

    private final List<Assignment> assignments;
    private final List<BigDecimal> weights;
    private final int dropLowest;
    private final BigDecimal maximum;
    private final List<Row> rows;

    /** One gradebook, under the name that its column and its weight use. */
    public record Assignment(String name, Gradebook book) {}

    /**
     * One student's term.
     *
     * @param grades the total in each assignment, out of that assignment's maximum
     * @param total empty if a grade is pending, if the student cannot be told from another, or if nothing was sent
     * @param notes what was dropped, what counted as 0, and why there is no total
     */
    public record Row(
            Student student, List<Optional<BigDecimal>> grades, Optional<BigDecimal> total, List<Message> notes) {}

    /**
     * @param weights as typed, like {@code hw1=1,exam=3}; an assignment that is not named weighs 1
     * @param dropLowest how many of each student's grades to leave out, the lowest percentages first
     * @param scale as typed; null for the assignments' own maximum, or 100 if they differ
     */
    public TermGrades(List<Assignment> assignments, @Nullable String weights, int dropLowest, @Nullable String scale) {
        this.assignments = List.copyOf(assignments);
        this.weights = weights(assignments.stream().map(Assignment::name).toList(), weights);
        this.dropLowest = dropLowest;
        long counting =
                this.weights.stream().filter(weight -> weight.signum() > 0).count();
        if (dropLowest < 0 || dropLowest >= counting) {
            throw new BadInputException(Message.of("classroom", "term.drop", dropLowest, counting));
        }
        var maxima = assignments.stream()
                .map(each -> GradePoints.rounded(each.book().maximum()))
                .distinct()
                .toList();
        maximum = Rules.typed("--scale", scale)
                .map(RuleValue::scale)
                .orElse(maxima.size() == 1 ? maxima.get(0) : BigDecimal.valueOf(100));
        var students =
                new TermStudents(assignments.stream().map(Assignment::book).toList());
        rows = students.people().stream()
                .map(person -> row(person, students.possiblySame(person)))
                .toList();
    }

    private static List<BigDecimal> weights(List<String> names, @Nullable String typed) {
        var resolver = new ProblemNameResolver(names);
        var given = Rules.typed("--weights", typed).map(ClassWideRules::weights).orElse(List.of());
        for (var weight : given) {
            var name = weight.problem().text();
            if (resolver.find(name).isEmpty()) {
                throw weight.problem()
                        .fault()
                        .apply(SpellingSuggestions.withSuggestion(
                                Message.of("classroom", "term.no-report", name), name, names));
            }
        }
        var byName = resolver.of(given);
        return names.stream()
                .map(name -> byName.getOrDefault(name, BigDecimal.ONE))
                .toList();
    }

    /** The assignments, in the order of each row's grades. */
    public List<Assignment> assignments() {
        return assignments;
    }

    /** The highest total. */
    public BigDecimal maximum() {
        return maximum;
    }

    /** One row for each student, in the order in which they first appear. */
    public List<Row> rows() {
        return rows;
    }

    /** One assignment's part in a student's term. The standing is empty if the student is not in that gradebook. */
    private record Part(Assignment assignment, BigDecimal weight, Optional<Standing> standing) {
        Optional<BigDecimal> grade() {
            return standing.flatMap(row -> row.totalOutOf(assignment.book().maximum()));
        }

        /** From 0 to 1; 0 if there is no grade. */
        BigDecimal share() {
            return GradePoints.share(
                    grade().orElse(BigDecimal.ZERO), assignment.book().maximum());
        }

        /** Why the grade is still to come, if it is. */
        Optional<Message> pending() {
            return standing.flatMap(Standing::gap)
                    .filter(gap -> gap != Grade.Gap.NOT_SENT)
                    .map(gap -> Message.of("classroom", "notice.file", assignment.name(), gap.message()));
        }

        /** Why it counts as 0, if nothing was sent. */
        Optional<Message> missing() {
            var key = standing.isPresent() ? "term.not-sent" : "term.not-listed";
            return grade().isEmpty() && pending().isEmpty()
                    ? Optional.of(Message.of("classroom", key, assignment.name()))
                    : Optional.empty();
        }
    }

    private Row row(TermStudents.Person person, List<Student> possiblySame) {
        var parts = IntStream.range(0, assignments.size())
                .mapToObj(i -> new Part(assignments.get(i), weights.get(i), person.standingIn(i)))
                .toList();
        var grades = parts.stream().map(Part::grade).toList();
        var counting = parts.stream().filter(part -> part.weight().signum() > 0).toList();
        var reasons = reasonsForNoTotal(counting, possiblySame);
        if (!reasons.isEmpty()) {
            return new Row(person.student(), grades, Optional.empty(), reasons);
        }
        var sorted = counting.stream().sorted(DROPPING_ORDER).toList();
        var zeros = counting.stream().flatMap(part -> part.missing().stream());
        var dropped = sorted.stream()
                .limit(dropLowest)
                .map(part -> Message.of(
                        "classroom", "term.dropped", part.assignment().name()));
        var total = mean(sorted.subList(dropLowest, sorted.size()));
        return new Row(
                person.student(),
                grades,
                Optional.of(total),
                Stream.concat(zeros, dropped).toList());
    }

    private static List<Message> reasonsForNoTotal(List<Part> parts, List<Student> possiblySame) {
        var reasons = new ArrayList<Message>();
        parts.forEach(part -> part.pending().ifPresent(reasons::add));
        if (!possiblySame.isEmpty()) {
            var names = possiblySame.stream()
                    .limit(MOST_NAMED)
                    .map(PersonIdentity::label)
                    .toList();
            reasons.add(Message.of("classroom", "term.possibly-same", names));
        } else if (parts.stream().allMatch(part -> part.missing().isPresent())) {
            reasons.add(Message.of("classroom", "remark.absent"));
        }
        return reasons;
    }

    private BigDecimal mean(List<Part> parts) {
        var sum = parts.stream()
                .map(part -> part.share().multiply(part.weight()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        var weight = parts.stream().map(Part::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
        return GradePoints.rounded(GradePoints.share(sum.multiply(maximum), weight));
    }
}
