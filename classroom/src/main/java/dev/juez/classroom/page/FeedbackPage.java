package dev.juez.classroom.page;

import dev.juez.checker.Report.Entry;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Standing;
import java.util.List;
import java.util.Set;

/** The data for {@code feedback.jte}, one student's feedback page. */
public record FeedbackPage(Gradebook book, Standing standing, PageText text, boolean showSecret) {
    static final PageShell SHELL =
            new PageShell("feedback", List.of("base", "program", "feedback", "print"), List.of());

    private static final Set<String> NO_SOURCE = Set.of("document", "not-text", "foreign-binary", "no-program");

    String html() {
        return SHELL.render(this);
    }

    public PageShell shell() {
        return SHELL;
    }

    /** The window's title. It has the id, since a browser names a saved PDF after it, and names may repeat. */
    public String title() {
        var student = standing.student();
        return text.of("feedback-for", student.name() + (student.id() == null ? "" : " (" + student.id() + ")"));
    }

    /** Whether the total takes this problem, which was not sent, as a zero. */
    public boolean countsAsZero(Grade grade) {
        return grade.points().isEmpty()
                && standing.earned().isPresent()
                && standing.byHand().isEmpty()
                && book.weightOf(grade.problem()).signum() > 0;
    }

    public RulesView rules() {
        return new RulesView(book, text);
    }

    public StudentVisibleResults visibleResults(Grade grade, Entry entry) {
        return new StudentVisibleResults(grade.problem(), entry, text, showSecret);
    }

    /**
     * Tells the student why a file was not graded. The report's own reason is written for the teacher, and may name the
     * teacher's files.
     */
    public String whyNotGraded(Entry entry) {
        var code = entry.reason() == null ? "" : entry.reason().code();
        return text.of("ungraded."
                + switch (code) {
                    case "unmatched", "archive" -> code;
                    default -> NO_SOURCE.contains(code) ? "no-source" : "other";
                });
    }
}
