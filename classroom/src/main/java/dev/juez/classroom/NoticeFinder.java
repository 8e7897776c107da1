package dev.juez.classroom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Report.Problem;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Notice.Kind;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.similarity.UntouchedStarters;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Notice}s of a gradebook. Grades that the teacher set by hand raise none. */
final class NoticeFinder {
    /** A case that takes more than this share of the time limit might get another verdict on another machine. */
    private static final double NEAR_LIMIT = 0.8;

    private final Gradebook book;
    private final List<Notice> notices = new ArrayList<>();

    NoticeFinder(Gradebook book) {
        this.book = book;
    }

    List<Notice> notices() {
        var namesakes = book.standings().stream()
                .collect(Collectors.groupingBy(each -> each.student().name(), Collectors.counting()));
        for (var standing : book.standings()) {
            var student = standing.student();
            if (Boolean.FALSE.equals(student.inRoster())) {
                add(Kind.NOT_IN_ROSTER, student, null, Message.of("classroom", "notice.not-in-roster"));
            }
            if (namesakes.getOrDefault(student.name(), 0L) > 1) {
                add(
                        Kind.SAME_NAME,
                        student,
                        null,
                        Message.of("classroom", "notice.same-name", requireNonNullElse(student.id(), "-")));
            }
            if (standing.byHand().isEmpty()) {
                inspect(standing);
            }
        }
        var sent = book.report().submissions().stream().map(Entry::problem).collect(Collectors.toSet());
        for (var problem : book.report().problems()) {
            addDoubtfulAnswers(problem);
            addUndecidedWordings(problem);
            if (problem.maxScore().signum() == 0) {
                add(Kind.NO_POINTS, null, null, Message.of("classroom", "notice.no-points", problem.id()));
            } else if (!sent.contains(problem.id())
                    && !sent.contains("")
                    && book.weightOf(problem).signum() > 0) {
                add(Kind.NOBODY_SENT, null, null, Message.of("classroom", "notice.nobody-sent", problem.id()));
            }
        }
        return notices.stream().sorted(Comparator.comparing(Notice::kind)).toList();
    }

    /** Skipped for a problem's own example submissions, many of which are meant to be wrong. */
    private void addDoubtfulAnswers(Problem problem) {
        if (book.course().layouts().equals(List.of("examples"))) {
            return;
        }
        book.doubtfulAnswers(problem).messages().forEach(each -> add(Kind.DOUBTFUL_ANSWER, null, null, each));
    }

    /** One notice for each wording, with all who use it, so that the teacher decides it once. */
    private void addUndecidedWordings(Problem problem) {
        var users = new LinkedHashMap<String, Set<Student>>();
        var answers = new LinkedHashMap<String, Set<String>>();
        for (var standing : book.standings()) {
            standing.grades().stream()
                    .filter(grade -> grade.problem().id().equals(problem.id()))
                    .filter(grade ->
                            grade.byHand().isEmpty() && standing.byHand().isEmpty())
                    .flatMap(grade -> grade.counted().stream())
                    .flatMap(entry -> entry.cases().stream())
                    .filter(result -> result.verdict() == Verdict.UNDECIDED)
                    .flatMap(result -> Stream.ofNullable(result.reason()))
                    .forEach(reason -> {
                        var wording = requireNonNullElse(reason.found(), "");
                        users.computeIfAbsent(wording, unseen -> new LinkedHashSet<>())
                                .add(standing.student());
                        answers.computeIfAbsent(wording, unseen -> new LinkedHashSet<>())
                                .add(requireNonNullElse(reason.expected(), ""));
                    });
        }
        users.forEach((wording, students) -> {
            var names = students.stream().map(Student::name).toList();
            var answer = String.join(" / ", answers.getOrDefault(wording, Set.of()));
            add(
                    Kind.UNDECIDED_WORDING,
                    null,
                    null,
                    Message.of("classroom", "notice.wording", problem.id(), wording, answer, names));
        });
    }

    private void inspect(Standing standing) {
        var student = standing.student();
        if (standing.gap().equals(Optional.of(Grade.Gap.NOT_SENT))) {
            add(Kind.SENT_NOTHING, student, null, Message.of("classroom", "notice.sent-nothing"));
        }
        standing.strays().forEach(entry -> addUngraded(student, entry));
        for (var grade : standing.grades()) {
            grade.gap()
                    .filter(gap -> gap == Grade.Gap.UNMARKED || gap == Grade.Gap.LATENESS_UNKNOWN)
                    .ifPresent(gap -> add(
                            Kind.PENDING,
                            student,
                            grade.counted().orElse(null),
                            Message.of(
                                    "classroom",
                                    "notice." + gap.name(),
                                    grade.problem().id())));
            if (grade.byHand().isEmpty()) {
                grade.entries().stream()
                        .filter(entry -> entry.score() == null && entry.verdict() != Verdict.UNDECIDED)
                        // Untouched starter code beside the student's own program needs no notice.
                        .filter(entry -> grade.counted().isEmpty() || !UntouchedStarters.isExcluded(entry))
                        .forEach(entry -> addUngraded(student, entry));
                grade.counted().ifPresent(counted -> inspect(student, grade, counted));
            }
        }
    }

    private void addUngraded(Student student, Entry entry) {
        var why = entry.message().orElse(Grade.Gap.NOT_GRADED.message());
        add(
                entry.verdict() == Verdict.JE ? Kind.JUDGE_ERROR : Kind.NOT_GRADED,
                student,
                entry,
                Message.of("classroom", "notice.file", entry.file(), why));
    }

    private void inspect(Student student, Grade grade, Entry counted) {
        var problem = grade.problem();
        addIfNearLimit(student, problem, counted);
        if ("samples".equals(counted.origin().matchedBy())) {
            add(
                    Kind.BY_SAMPLES,
                    student,
                    counted,
                    Message.of("classroom", "notice.by-samples", counted.file(), problem.id()));
        }
        addOtherAttempts(student, grade, counted);
    }

    private void addIfNearLimit(Student student, Problem problem, Entry counted) {
        double slowest = counted.cases().stream()
                .filter(each -> each.verdict() == Verdict.AC)
                .mapToDouble(each -> each.timeMs().orElse(0.0))
                .max()
                .orElse(0);
        // A unit test's time includes its framework's, which the limit allows for.
        if (!UnitTests.areCasesOf(problem) && slowest >= NEAR_LIMIT * problem.timeLimitMs()) {
            add(
                    Kind.NEAR_LIMIT,
                    student,
                    counted,
                    Message.of(
                            "classroom",
                            "notice.near-limit",
                            counted.file(),
                            Math.round(slowest),
                            problem.timeLimitMs()));
        }
    }

    /** Tells of the student's other programs for the problem, if any would have scored differently. */
    private void addOtherAttempts(Student student, Grade grade, Entry counted) {
        var score = counted.score();
        var others = grade.entries().stream()
                .filter(other ->
                        score != null && other.score() != null && other.score().compareTo(score) != 0)
                .map(other -> other.file() + " ("
                        + GradePoints.rounded(requireNonNull(other.score())).toPlainString() + ")")
                .toList();
        boolean together = grade.entries().stream()
                .allMatch(other -> other.score() == null
                        || Objects.equals(
                                other.origin().attempt(), counted.origin().attempt()));
        if (score != null && !others.isEmpty()) {
            add(
                    Kind.ATTEMPTS,
                    student,
                    counted,
                    Message.of(
                            "classroom",
                            together ? "notice.together" : "notice.attempts",
                            counted.file(),
                            GradePoints.rounded(score).toPlainString(),
                            others));
        }
    }

    private void add(Kind kind, @Nullable Student student, @Nullable Entry entry, Message message) {
        notices.add(new Notice(kind, Optional.ofNullable(student), Optional.ofNullable(entry), message));
    }
}
