package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Course;
import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Origin;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the report of a class, with no judge. */
final class ReportBuilder {
    private final List<Report.Problem> problems = new ArrayList<>();
    private final List<Student> students = new ArrayList<>();
    private final List<Report.Entry> entries = new ArrayList<>();

    /** Each case is a name, or a name and its content as {@code name=content}. */
    ReportBuilder problem(String id, int points, long timeLimitMs, String... cases) {
        var previews = Stream.of(cases)
                .map(each ->
                        new Report.CasePreview(each.replaceFirst("=.*", ""), each.replaceFirst(".*=", ""), null, null))
                .toList();
        problems.add(new Report.Problem(id, Map.of(), BigDecimal.valueOf(points), timeLimitMs, 256, null, previews));
        return this;
    }

    /** Adds a problem with four cases. */
    ReportBuilder problem(String id, int points) {
        return problem(id, points, 1000, "1", "2", "3", "4");
    }

    ReportBuilder student(String name, String id, String... aliases) {
        students.add(new Student(name, id, List.of(aliases), null));
        return this;
    }

    /**
     * Adds an entry for the last student added.
     *
     * @param what a verdict for each case, or one for the file; then {@code #2} for its attempt, {@code late}, or
     *     {@code @} and its time
     */
    ReportBuilder sent(String problemId, String what) {
        var student = students.get(students.size() - 1);
        var words = List.of(what.split(" +"));
        var verdicts = words.stream()
                .filter(word -> word.matches("[A-Z_]+"))
                .map(Verdict::valueOf)
                .toList();
        var attempt = words.stream()
                .filter(word -> word.startsWith("#"))
                .findFirst()
                .orElse("#1")
                .substring(1);
        var time = words.stream()
                .filter(word -> word.startsWith("@"))
                .map(word -> word.substring(1))
                .findFirst();
        var origin = new Origin(
                student.id(),
                Integer.valueOf(attempt),
                time.orElse(null),
                words.contains("late") ? true : null,
                null,
                null,
                null);
        var verdict =
                verdicts.stream().filter(each -> each != Verdict.AC).findFirst().orElse(Verdict.AC);
        var problem =
                problems.stream().filter(each -> each.id().equals(problemId)).findFirst();
        var maximum = problem.map(Report.Problem::maxScore).orElse(BigDecimal.ZERO);
        boolean scored = verdict != Verdict.JE && verdict != Verdict.NOT_GRADED;
        var cases = IntStream.range(0, scored && verdict != Verdict.CE ? verdicts.size() : 0)
                .mapToObj(i -> Report.CaseResult.notRun(
                        problem.orElseThrow().cases().get(i).name(), verdicts.get(i), null))
                .toList();
        var score = maximum.multiply(BigDecimal.valueOf(Collections.frequency(verdicts, Verdict.AC)))
                .divide(BigDecimal.valueOf(verdicts.size()), 2, RoundingMode.HALF_UP);
        var file = problemId + attempt + ".py";
        entries.add(new Report.Entry(
                student.name(),
                problemId,
                file,
                origin,
                file,
                "python",
                true,
                verdict,
                scored ? score : null,
                maximum,
                null,
                null,
                List.of(),
                cases,
                List.of(),
                null,
                null,
                List.of()));
        return this;
    }

    Gradebook book() {
        var course = new Course("tarea", List.of("moodle"), students, Marking.PLAIN, null, null);
        return Gradebook.of(new Report(1, new Report.Tool("juez", "0"), "none", course, problems, entries));
    }

    /** The grades under a file of rules, or its first fault. */
    Gradebook under(String yaml) {
        var applied = rules(yaml).applyTo(book(), Optional.empty());
        applied.faults().stream().findFirst().ifPresent(fault -> {
            throw fault;
        });
        return applied.book();
    }

    static Rules rules(String yaml) {
        return withFile(yaml.getBytes(UTF_8), file -> Rules.read(new Rules.Options(null, null, null, null, file)));
    }

    /** Calls {@code reader} on a temporary file. Property tests need this, as they cannot have a {@code @TempDir}. */
    static <T> T withFile(byte[] bytes, Function<Path, T> reader) {
        try {
            var file = Files.write(Files.createTempFile("juez", ".txt"), bytes);
            try {
                return reader.apply(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each student's total, or the gap that explains its absence. */
    static String totals(Gradebook book) {
        return book.standings().stream()
                .map(standing -> standing.totalOutOf(book.maximum())
                        .map(BigDecimal::toPlainString)
                        .orElseGet(() -> standing.gap().orElseThrow().name()))
                .collect(Collectors.joining(" "));
    }
}
