package dev.juez.web.folder;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An assignment's report and rules file. Both are read again when they change on disk, so the command line and an editor
 * can be used beside the page. A decision is saved in the rules file at once. The report, which may be large, is brought up
 * to date with it shortly after, for {@code juez term} and other readers.
 */
public final class SavedGrades {
    private static final int SECONDS_BEFORE_UPDATING_REPORT = 2;

    private final Path reportFile;
    private final EditableFile rulesFile;
    private final Object writingReport = new Object();
    private Optional<FileVersion> stamp = Optional.empty();
    private boolean isUpdatingReport;
    private Marking markingInReport = Marking.PLAIN;
    private @Nullable Gradebook unruled;
    private @Nullable CurrentGrades current;

    SavedGrades(Path reportFile, Path rulesFile) {
        this.reportFile = reportFile;
        this.rulesFile = new EditableFile(rulesFile);
    }

    public EditableFile rulesFile() {
        return rulesFile;
    }

    /** When the class was last graded; empty if it never was. */
    public synchronized Optional<FileTime> gradedAt() {
        return (isUpdatingReport ? stamp : FileVersion.of(reportFile)).map(FileVersion::modified);
    }

    /**
     * The grades that the two files give as they are now.
     *
     * @throws BadInputException if the class was not graded, or a rule cannot be applied
     */
    public synchronized CurrentGrades current(Locale locale) {
        var rulesText = rulesFile.read();
        var book = unruled(rulesText);
        if (current == null || !current.rulesText().equals(rulesText)) {
            return adopt(new CurrentGrades(book, rulesFile.path(), rulesText), locale);
        }
        return current;
    }

    /** The report's gradebook, without the rules that came from the rules file, so that removing one there undoes it. */
    private Gradebook unruled(String rulesText) {
        var onDisk = isUpdatingReport ? stamp : FileVersion.of(reportFile);
        if (onDisk.isEmpty()) {
            throw new BadInputException(Message.of("web", "not-graded"));
        } else if (unruled != null && onDisk.equals(stamp)) {
            return unruled;
        }
        var saved = Gradebook.of(Report.read(reportFile));
        var plain = saved.under(Marking.PLAIN);
        markingInReport = saved.course().marking();
        // Rules that only the report has, as from the command line's options, stay, as they do for `juez report`.
        var fromFile = markingOf(plain, rulesText);
        boolean allFromFile =
                fromFile.equals(markingInReport.toString()) || fromFile.equals(markingOf(saved, rulesText));
        unruled = allFromFile ? plain : saved;
        current = null;
        stamp = onDisk;
        return unruled;
    }

    private String markingOf(Gradebook book, String rulesText) {
        return new CurrentGrades(book, rulesFile.path(), rulesText)
                .book()
                .course()
                .marking()
                .toString();
    }

    /** Saves a new grading. A rule that cannot be applied does not prevent it. */
    public void save(Report report, Locale locale) {
        synchronized (writingReport) {
            AtomicFile.write(reportFile, out -> report.writeJson(out, locale));
            synchronized (this) {
                unruled = Gradebook.of(report);
                markingInReport = unruled.course().marking();
                current = null;
                stamp = FileVersion.of(reportFile);
            }
        }
    }

    /**
     * Changes one field of the rules file. Nothing is written if the rules could then not be applied.
     *
     * @param was what the page last read in that field
     */
    public CurrentGrades change(RulesEditor.Field field, List<String> was, List<String> values, Locale locale) {
        synchronized (EditableFile.WRITING) {
            CurrentGrades before;
            Gradebook book;
            synchronized (this) {
                before = current(locale);
                book = Objects.requireNonNull(unruled);
            }
            var present = before.typed(field);
            if (present.equals(values)) {
                return before;
            } else if (!present.equals(was)) {
                throw new EditConflictException();
            }
            // Readers are not kept waiting meanwhile, so she can already go on to the next program.
            var text = before.rulesWith(field, values, locale);
            var after = new CurrentGrades(book, rulesFile.path(), text);
            synchronized (this) {
                rulesFile.replace(Content.sha256(before.rulesText()), text);
                return book.equals(unruled) ? adopt(after, locale) : current(locale);
            }
        }
    }

    private CurrentGrades adopt(CurrentGrades grades, Locale locale) {
        current = grades;
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_UPDATING_REPORT, TimeUnit.SECONDS)
                .execute(() -> updateReport(grades, locale));
        return grades;
    }

    /** Puts these grades' rules in the saved report, unless they or the report were replaced. It keeps its date. */
    private void updateReport(CurrentGrades grades, Locale locale) {
        synchronized (writingReport) {
            FileVersion before;
            synchronized (this) {
                if (!grades.equals(current)
                        || markingInReport
                                .toString()
                                .equals(grades.book().course().marking().toString())
                        || stamp.isEmpty()
                        || !stamp.equals(FileVersion.of(reportFile))) {
                    return;
                }
                before = stamp.get();
                isUpdatingReport = true;
            }
            try {
                AtomicFile.write(reportFile, out -> {
                    grades.book().report().writeJson(out, locale);
                    if (!FileVersion.of(reportFile).equals(Optional.of(before))) {
                        throw new CancellationException();
                    }
                });
                Files.setLastModifiedTime(reportFile, before.modified());
                synchronized (this) {
                    stamp = FileVersion.of(reportFile);
                    markingInReport = grades.book().course().marking();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                synchronized (this) {
                    isUpdatingReport = false;
                }
            }
        }
    }
}
