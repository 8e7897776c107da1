package dev.juez.classroom.page;

import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Standing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of marking in words, and what they and the teacher's hand did to a grade. */
public record RulesView(Gradebook book, Words words) {
    public List<String> inForce() {
        var marking = book.course().marking();
        var rules = new ArrayList<String>();
        rules.add(attempts());
        rules.add(words.of("rule.scale", words.points(book.maximum())));
        if (book.report().problems().size() > 1) {
            var weights = book.report().problems().stream()
                    .map(problem -> words.of(
                            "rule.weight",
                            words.title(problem),
                            words.points(book.weightOf(problem).movePointRight(2))))
                    .toList();
            rules.add(words.of("rule.weights", String.join("; ", weights)));
        }
        if (marking.deadline() != null) {
            rules.add(words.of("rule.deadline", words.time(marking.deadline())));
        }
        rules.add(
                marking.latePenalty().signum() > 0
                        ? words.of("rule.penalty", words.points(marking.latePenalty()))
                        : words.of("rule.no-penalty"));
        rules.add(words.of(marking.absentIsZero() ? "rule.absent-zero" : "rule.absent-empty"));
        return rules;
    }

    public String attempts() {
        return words.of("rule." + book.course().marking().attempts().name());
    }

    /** How a grade differs from the judge's score, if it does. */
    public Optional<String> effectOn(Grade grade) {
        return grade.byHand()
                .map(given -> byHand(given, grade.score()))
                .or(() -> grade.score()
                        .filter(score -> grade.penalty().signum() > 0)
                        .map(score -> words.of(
                                "effect.penalty",
                                words.points(score),
                                words.points(grade.penalty()),
                                words.points(grade.points().orElseThrow()))));
    }

    /** How a total differs from what her grades come to, if it does. */
    public Optional<String> effectOn(Standing standing) {
        var maximum = book.maximum();
        return standing.byHand()
                .map(share -> byHand(share.multiply(maximum), standing.earned().map(maximum::multiply)));
    }

    private String byHand(BigDecimal given, Optional<BigDecimal> earned) {
        return earned.map(points -> words.of("effect.replaced", words.points(given), words.points(points)))
                .orElseGet(() -> words.of("effect.by-hand", words.points(given)));
    }

    /** A change or a comment, on one problem's grade or on the total. */
    public record Decision(Standing standing, String about, Optional<String> effect, Optional<String> comment) {}

    public List<Decision> decisions() {
        var decisions = new ArrayList<Decision>();
        for (var standing : book.standings()) {
            for (var grade : standing.grades()) {
                decisions.add(new Decision(standing, words.title(grade.problem()), effectOn(grade), grade.comment()));
            }
            decisions.add(new Decision(standing, words.of("total"), effectOn(standing), standing.comment()));
        }
        decisions.removeIf(each -> each.effect().isEmpty() && each.comment().isEmpty());
        return decisions;
    }
}
