package dev.juez.classroom.page;

import dev.juez.checker.Report.Entry;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Standing;
import java.util.List;
import java.util.Set;

/** One student's page. */
public record FeedbackPage(Gradebook book, Standing standing, Words words, boolean showSecret) {
    static final Frame FRAME = new Frame("feedback", List.of("base", "program", "feedback", "print"), List.of());

    private static final Set<String> NO_SOURCE = Set.of("document", "not-text", "foreign-binary", "no-program");

    public String html() {
        return FRAME.around(this);
    }

    public Frame frame() {
        return FRAME;
    }

    public RulesView rules() {
        return new RulesView(book, words);
    }

    public Disclosure disclosure(Grade grade, Entry entry) {
        return new Disclosure(grade.problem(), entry, words, showSecret);
    }

    /** Why a file was not graded. The report's own reason speaks to the teacher, and may name her files. */
    public String whyNotGraded(Entry entry) {
        var code = entry.reason() == null ? "" : entry.reason().code();
        return words.of("ungraded."
                + switch (code) {
                    case "unmatched", "archive" -> code;
                    default -> NO_SOURCE.contains(code) ? "no-source" : "other";
                });
    }
}
