package dev.juez.web.folder;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.files.Content;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The grades that an assignment's report and rules file give. Both are read again when they change on disk, so the command
 * line and an editor can be used beside the page.
 */
public final class SavedGrades {
    private final ReportFile report;
    private final ReportUpdater updater;
    private final EditableFile rulesFile;
    private @Nullable BaseGrades base;
    private @Nullable CurrentGrades current;

    /**
     * A report's grades, before the rules file is applied.
     *
     * @param saved as they were read
     * @param withoutFileRules without the rules that came from the rules file, so that removing one there undoes it
     */
    private record BaseGrades(Gradebook saved, Gradebook withoutFileRules) {}

    SavedGrades(Path reportFile, Path rulesFile) {
        this.report = new ReportFile(reportFile);
        this.updater = new ReportUpdater(report);
        this.rulesFile = new EditableFile(rulesFile);
    }

    public EditableFile rulesFile() {
        return rulesFile;
    }

    /** When the class was last graded; empty if it never was. */
    public Optional<FileTime> gradedAt() {
        return report.version().map(FileVersion::modified);
    }

    /** Saves a new grading. A rule that cannot be applied does not prevent it. */
    public void save(Report graded, Locale locale) {
        report.save(graded, locale);
    }

    /**
     * The grades that the two files give as they are now.
     *
     * @throws BadInputException if the class was not graded, or a rule cannot be applied
     */
    public synchronized CurrentGrades current(Locale locale) {
        var rulesText = rulesFile.read();
        var grades = baseGrades(rulesText);
        if (current != null && current.rulesText().equals(rulesText)) {
            return current;
        }
        return makeCurrent(grades, applyRules(grades.withoutFileRules(), rulesText), locale);
    }

    /**
     * Changes one field of the rules file. Nothing is written if the rules could then not be applied.
     *
     * @param was what the page last read in that field
     */
    public CurrentGrades change(RulesEditor.Field field, List<String> was, List<String> values, Locale locale) {
        synchronized (EditableFile.WRITING) {
            CurrentGrades before;
            BaseGrades grades;
            synchronized (this) {
                before = current(locale);
                grades = Objects.requireNonNull(base);
            }
            var present = before.typed(field);
            if (present.equals(values)) {
                return before;
            } else if (!present.equals(was)) {
                throw new EditConflictException();
            }
            // The slow part holds no lock that readers need, so the teacher can already go on to the next program.
            var text = before.rulesWith(field, values, locale);
            var after = applyRules(grades.withoutFileRules(), text);
            synchronized (this) {
                rulesFile.replace(Content.sha256(before.rulesText()), text);
                return grades.equals(baseGrades(text)) ? makeCurrent(grades, after, locale) : current(locale);
            }
        }
    }

    private BaseGrades baseGrades(String rulesText) {
        var saved = report.read();
        if (base == null || !base.saved().equals(saved)) {
            base = new BaseGrades(saved, withoutFileRules(saved, rulesText));
            current = null;
        }
        return base;
    }

    /** If the report has a rule that the file lacks, as from a command-line option, its rules stay, as in {@code juez report}. */
    private Gradebook withoutFileRules(Gradebook saved, String rulesText) {
        var stored = saved.course().marking();
        if (stored.equals(Marking.PLAIN)) {
            return saved;
        }
        var plain = saved.under(Marking.PLAIN);
        var fromFile = applyRules(plain, rulesText).marking();
        boolean allFromFile = MarkingComparison.same(fromFile, stored)
                || MarkingComparison.same(fromFile, applyRules(saved, rulesText).marking());
        return allFromFile ? plain : saved;
    }

    private CurrentGrades applyRules(Gradebook book, String rulesText) {
        return new CurrentGrades(book, rulesFile.path(), rulesText);
    }

    private CurrentGrades makeCurrent(BaseGrades from, CurrentGrades grades, Locale locale) {
        current = grades;
        updater.schedule(from.saved(), grades.book(), locale);
        return grades;
    }
}
