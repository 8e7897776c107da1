package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.classroom.Changes.Change;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Matches the students of two gradings, and lists the grades that differ. */
record GradebookComparison(Gradebook before, Gradebook after) {
    List<Change> changes() {
        var gone = new LinkedHashMap<Course.Student, Standing>();
        before.standings().forEach(standing -> gone.put(standing.student(), standing));
        var earlier = matchEarlierStudents();
        var changes = new ArrayList<Change>();
        for (var now : after.standings()) {
            var then = Optional.ofNullable(earlier.get(now.student())).map(gone::remove);
            changes.addAll(then.map(it -> compare(it, now))
                    .orElseGet(() -> List.of(new Change(
                            now.student(),
                            Optional.empty(),
                            Optional.empty(),
                            now.totalOutOf(after.maximum()),
                            List.of(Message.of("classroom", "change.student-new"))))));
        }
        gone.values()
                .forEach(then -> changes.add(new Change(
                        then.student(),
                        Optional.empty(),
                        then.totalOutOf(before.maximum()),
                        Optional.empty(),
                        List.of(Message.of("classroom", "change.student-gone")))));
        return changes;
    }

    /**
     * Maps each student to the same one in the earlier grading. The names may differ if only one grading had a roster.
     */
    private Map<Course.Student, Course.Student> matchEarlierStudents() {
        var earlierStudents = new HashMap<Course.Student, Course.Student>();
        var left = new ArrayList<>(before.course().students());
        var unpaired = new ArrayList<Course.Student>();
        for (var now : after.course().students()) {
            left.stream()
                    .filter(then -> then.name().equals(now.name()) && Objects.equals(then.id(), now.id()))
                    .findFirst()
                    .ifPresentOrElse(then -> earlierStudents.put(now, then), () -> unpaired.add(now));
        }
        left.removeAll(new HashSet<>(earlierStudents.values()));
        new PersonIndex<>(left, PersonIdentity::of)
                .matchOneToOne(unpaired, PersonIdentity::of)
                .forEach((now, match) -> earlierStudents.put(now, match.person()));
        return earlierStudents;
    }

    private List<Change> compare(Standing then, Standing now) {
        var changes = new ArrayList<Change>();
        var causes = new ArrayList<Message>();
        var ids = Stream.concat(now.grades().stream(), then.grades().stream())
                .map(grade -> grade.problem().id())
                .distinct()
                .toList();
        for (var id : ids) {
            var old = gradeFor(then, id);
            var fresh = gradeFor(now, id);
            var oldPoints = old.flatMap(Grade::points).map(GradePoints::rounded);
            var points = fresh.flatMap(Grade::points).map(GradePoints::rounded);
            List<Message> reasons;
            if (old.isEmpty() || fresh.isEmpty()) {
                reasons = List.of(
                        Message.of("classroom", old.isEmpty() ? "change.problem-new" : "change.problem-gone", id));
                causes.addAll(reasons);
            } else if (!oldPoints.equals(points)) {
                reasons = new GradeChangeReasons(old.get(), fresh.get()).forChangedPoints();
                causes.add(Message.of("classroom", "change.follows", id));
            } else {
                reasons = List.of();
                causes.addAll(new GradeChangeReasons(old.get(), fresh.get()).forUnchangedPoints());
            }
            if (!oldPoints.equals(points)) {
                changes.add(new Change(now.student(), Optional.of(id), oldPoints, points, reasons));
            }
        }
        var oldTotal = then.totalOutOf(before.maximum());
        var total = now.totalOutOf(after.maximum());
        boolean repeats = ids.size() == 1
                && changes.stream()
                        .anyMatch(
                                it -> it.before().equals(oldTotal) && it.after().equals(total));
        if (!oldTotal.equals(total) && !repeats) {
            changes.add(
                    new Change(now.student(), Optional.empty(), oldTotal, total, reasonsForTotal(then, now, causes)));
        }
        return changes;
    }

    private List<Message> reasonsForTotal(Standing then, Standing now, List<Message> fromProblems) {
        var reasons = new ArrayList<>(
                GradeChangeReasons.forChanges(then.changes(), before.maximum(), now.changes(), after.maximum()));
        if (!GradeChangeReasons.same(then.byHand(), now.byHand())) {
            reasons.add(Message.of("classroom", now.byHand().isPresent() ? "change.by-hand" : "change.not-by-hand"));
        }
        if (before.maximum().compareTo(after.maximum()) != 0) {
            reasons.add(Message.of(
                    "classroom",
                    "change.scale",
                    GradePoints.rounded(before.maximum()),
                    GradePoints.rounded(after.maximum())));
        }
        if (now.byHand().isEmpty()) {
            var oldRules = before.course().marking();
            var rules = after.course().marking();
            if (!oldRules.weights().equals(rules.weights())) {
                reasons.add(Message.of("classroom", "change.weights"));
            }
            if (oldRules.absentIsZero() != rules.absentIsZero()
                    && now.grades().stream().allMatch(grade -> grade.entries().isEmpty())) {
                reasons.add(Message.of("classroom", "change.absent"));
            }
            reasons.addAll(fromProblems);
        }
        return reasons.isEmpty() ? List.of(Message.of("classroom", "change.scoring")) : reasons;
    }

    private static Optional<Grade> gradeFor(Standing standing, String problem) {
        return standing.grades().stream()
                .filter(grade -> grade.problem().id().equals(problem))
                .findFirst();
    }
}
