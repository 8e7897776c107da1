package dev.juez.web.view;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Grade;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.web.folder.CurrentGrades;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's program for one problem, as the teacher reviews it.
 *
 * @param remarks how it did, and how its points come about
 * @param fields each field of the rules file that can be set for it, with its present value
 */
public record ProgramReview(
        GradesView.Row student,
        String problem,
        String maxScore,
        @Nullable String file,
        List<String> remarks,
        String compilerOutput,
        @Nullable FailedCase failure,
        List<Report.Source> sources,
        List<GradesView.RuleField> fields) {
    private static final List<String> KEYS = List.of("grade", "adjust", "comment", "rubric", "days_late");

    /** The first case that the program fails. */
    public record FailedCase(
            String name,
            Report.@Nullable Preview input,
            Report.@Nullable Preview answer,
            Report.@Nullable Preview output) {}

    public static ProgramReview of(CurrentGrades grades, String studentKey, String problem, PageTextFormatter text) {
        var standing = grades.standing(studentKey);
        var grade = standing.grades().stream()
                .filter(each -> each.problem().id().equals(problem))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of("web", "no-exercise", problem)));
        var entry = grade.counted().or(() -> grade.entries().stream().findFirst());
        var work = Optional.of(new RulesEditor.StudentProblem(standing.student(), problem));
        return new ProgramReview(
                GradesView.Row.of(standing, grades.book().maximum(), text),
                problem,
                text.number(grade.problem().maxScore()),
                entry.map(Report.Entry::file).orElse(null),
                text.of(remarksOn(grade, entry, text)),
                entry.map(Report.Entry::compile)
                        .filter(compile -> !compile.ok())
                        .map(Report.Compile::log)
                        .orElse(""),
                entry.flatMap(Report.Entry::firstFailure)
                        .map(result -> failedCase(grade.problem(), result))
                        .orElse(null),
                entry.map(Report.Entry::sources).orElse(List.of()),
                keysFor(grade)
                        .map(keys -> new GradesView.RuleField(keys, grades.typed(new RulesEditor.Field(work, keys))))
                        .toList());
    }

    private static Stream<List<String>> keysFor(Grade grade) {
        return Stream.of(
                        KEYS.stream().map(List::of),
                        grade.criteria().stream()
                                .map(mark ->
                                        List.of("criteria", mark.criterion().id())),
                        grade.lineComments().stream()
                                .map(comment -> List.of("lines", comment.file() + ":" + comment.line())))
                .flatMap(Function.identity());
    }

    private static List<Message> remarksOn(Grade grade, Optional<Report.Entry> shown, PageTextFormatter text) {
        var remarks = new ArrayList<Message>();
        grade.gap().map(Grade.Gap::message).ifPresent(remarks::add);
        shown.map(ProgramReview::resultsOf).ifPresent(remarks::addAll);
        if (grade.late()) {
            remarks.add(Message.of("web", "late", text.number(grade.penalty())));
        }
        // Comments on lines are shown at their lines.
        grade.breakdown(text::number).stream()
                .filter(line -> !line.key().equals("breakdown.line"))
                .forEach(remarks::add);
        return remarks;
    }

    private static List<Message> resultsOf(Report.Entry entry) {
        var remarks = new ArrayList<Message>();
        if (!entry.cases().isEmpty()) {
            long passed = entry.cases().stream()
                    .filter(each -> each.verdict() == Verdict.AC)
                    .count();
            remarks.add(Message.of("web", "passed", passed, entry.cases().size()));
        }
        // A wrong answer's message names a line of the output, which the teacher might take for a line of the source.
        boolean wrongOutput =
                entry.verdict() == Verdict.WA && entry.firstFailure().isPresent();
        entry.message()
                .map(message -> wrongOutput ? Message.of("web", "wrong-output", message) : message)
                .ifPresent(remarks::add);
        var diagnosis = entry.diagnosis();
        if (diagnosis != null) {
            remarks.add(Message.of("web", "mistake", diagnosis.message(), diagnosis.lineIn(entry.sources())));
        }
        entry.brokenRules().forEach(rule -> remarks.add(rule.message()));
        return remarks;
    }

    private static FailedCase failedCase(Report.Problem problem, Report.CaseResult result) {
        var preview = problem.cases().stream()
                .filter(each -> each.name().equals(result.name()))
                .findFirst();
        return new FailedCase(
                result.name(),
                preview.map(Report.CasePreview::input).orElse(null),
                preview.map(Report.CasePreview::answer).orElse(null),
                result.output());
    }
}
