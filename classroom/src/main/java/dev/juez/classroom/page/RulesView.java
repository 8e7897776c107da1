package dev.juez.classroom.page;

import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Standing;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes the grading rules in force, and the effect of late penalties and grades set by hand. */
public record RulesView(Gradebook book, PageText text) {
    public List<String> inForce() {
        var marking = book.course().marking();
        var rules = new ArrayList<String>();
        rules.add(attempts());
        rules.add(text.of("rule.scale", text.points(book.maximum())));
        if (book.report().problems().size() > 1) {
            var weights = book.report().problems().stream()
                    .map(problem -> text.of(
                            "rule.weight",
                            text.title(problem),
                            text.points(book.weightOf(problem).movePointRight(2))))
                    .toList();
            rules.add(text.of("rule.weights", String.join("; ", weights)));
        }
        if (marking.deadline() != null) {
            rules.add(text.of("rule.deadline", text.time(marking.deadline())));
        }
        rules.add(
                marking.latePenalty().signum() > 0
                        ? text.of(
                                marking.latePerDay() == null ? "rule.penalty" : "rule.daily-penalty",
                                text.points(marking.latePenalty()),
                                text.points(marking.latePerDay()))
                        : text.of("rule.no-penalty"));
        rules.add(text.of(marking.absentIsZero() ? "rule.absent-zero" : "rule.absent-empty"));
        marking.criteria()
                .forEach(criterion -> rules.add(text.of(
                        criterion.problem() == null ? "rule.criterion" : "rule.criterion-of",
                        criterion.id(),
                        text.points(criterion.worth()),
                        Objects.requireNonNullElse(criterion.problem(), ""))));
        return rules;
    }

    public String attempts() {
        return text.of("rule." + book.course().marking().attempts().name());
    }

    /** How a grade differs from the judge's score, if it does, with a line for each step. */
    public Optional<String> effectOn(Grade grade) {
        var effect = grade.byHand()
                .map(given -> byHand(given, grade.earned()))
                .or(() -> grade.earned()
                        .filter(earned -> grade.penalty().signum() > 0)
                        .map(earned -> text.of(
                                "effect.penalty",
                                text.points(earned),
                                text.points(grade.penalty()),
                                text.points(earned.subtract(grade.penalty())))));
        return inLines(effect, grade.breakdown(text::points));
    }

    /** How a total differs from the sum of the student's grades, if it does. */
    public Optional<String> effectOn(Standing standing) {
        var maximum = book.maximum();
        return inLines(
                standing.byHand()
                        .map(share -> byHand(
                                share.multiply(maximum), standing.earned().map(maximum::multiply))),
                standing.breakdown(maximum, text::points));
    }

    private Optional<String> inLines(Optional<String> effect, List<Message> breakdown) {
        return Stream.concat(effect.stream(), breakdown.stream().map(note -> note.in(text.locale())))
                .reduce((above, line) -> above + "\n" + line);
    }

    private String byHand(BigDecimal given, Optional<BigDecimal> earned) {
        return earned.map(points -> text.of("effect.replaced", text.points(given), text.points(points)))
                .orElseGet(() -> text.of("effect.by-hand", text.points(given)));
    }

    /** A change or a comment, on one problem's grade or on the total. */
    public record Decision(Standing standing, String about, Optional<String> effect, Optional<String> comment) {}

    public List<Decision> decisions() {
        var decisions = new ArrayList<Decision>();
        for (var standing : book.standings()) {
            for (var grade : standing.grades()) {
                decisions.add(new Decision(standing, text.title(grade.problem()), effectOn(grade), grade.comment()));
            }
            decisions.add(new Decision(standing, text.of("total"), effectOn(standing), standing.comment()));
        }
        decisions.removeIf(each -> each.effect().isEmpty() && each.comment().isEmpty());
        return decisions;
    }
}
