package dev.juez.web.folder;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Notice;
import dev.juez.classroom.Rules;
import dev.juez.classroom.Standing;
import dev.juez.classroom.Worksheet;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The grades that one report and one text of the rules give. Thread-safe. */
public final class CurrentGrades {
    private static final Rules.Options NO_OPTIONS = new Rules.Options(null, null, null, null, null);

    private final Path rulesFile;
    private final String rulesText;
    private final Rules rules;
    private final Rules.Applied applied;
    private final Object findingNotices = new Object();
    private @Nullable List<Notice> notices;
    private @Nullable RulesEditor editor;

    /** @throws BadInputException if any rule cannot be applied, since the grades would not be those that she asked for */
    CurrentGrades(Gradebook base, Path rulesFile, String rulesText) {
        this.rulesFile = rulesFile;
        this.rulesText = rulesText;
        // Even an empty rules file would replace the report's adjustments, so a missing one must not be parsed as such.
        rules = rulesText.isEmpty() ? Rules.read(NO_OPTIONS) : Rules.parse(rulesFile, rulesText);
        applied = requireNoFault(rules.applyTo(base, Optional.empty()));
    }

    private static Rules.Applied requireNoFault(Rules.Applied applied) {
        if (!applied.faults().isEmpty()) {
            throw applied.faults().get(0);
        }
        return applied;
    }

    public Gradebook book() {
        return applied.book();
    }

    /** The grades for a worksheet, whose maximum a total that was set by hand may be out of. */
    public Gradebook bookFor(Worksheet sheet) {
        return requireNoFault(rules.applyTo(book(), sheet.maximum())).book();
    }

    Marking marking() {
        return book().course().marking();
    }

    public List<Message> warnings() {
        return applied.warnings();
    }

    public List<Notice> notices() {
        synchronized (findingNotices) {
            if (notices == null) {
                notices = book().notices();
            }
            return notices;
        }
    }

    /** The row of the student whose {@link Rules#studentKey} this is. */
    public Standing standing(String studentKey) {
        return book().standings().stream()
                .filter(standing -> Rules.studentKey(standing.student()).equals(studentKey))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of("web", "no-student", studentKey)));
    }

    /** What the rules file has in a field, as it was typed. */
    public synchronized List<String> typed(RulesEditor.Field field) {
        return editor().get(field);
    }

    synchronized String rulesWith(RulesEditor.Field field, List<String> values, Locale locale) {
        return editor().with(field, values, locale);
    }

    /** Made on first use, since it needs its own parse of the text, and most requests read no field. */
    private RulesEditor editor() {
        if (editor == null) {
            var problems =
                    book().report().problems().stream().map(Report.Problem::id).toList();
            editor = new RulesEditor(rulesFile, rulesText, book().course().students(), problems);
        }
        return editor;
    }

    String rulesText() {
        return rulesText;
    }
}
