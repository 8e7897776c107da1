package dev.juez.classroom;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.feedback.CommentedSource;
import dev.juez.classroom.feedback.PlainFeedback;
import dev.juez.classroom.feedback.ZipOfFiles;
import dev.juez.classroom.layout.PlatformUpload;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.zip.ZipReader;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.notebook.Notebook;
import dev.juez.source.syntax.LanguageSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One recipient's feedback for Canvas. Canvas takes feedback only under the name of a file that she sent,
 * so the feedback is written in that file's format: a zip, a notebook, or a source with comments.
 */
record CanvasFeedback(FeedbackRecipient recipient, Locale locale, boolean showSecret) {
    /** The feedback files by name; empty if she sent no file of a kind that can hold text. */
    Map<String, Content> files() {
        var usable = recipient.uploads().stream()
                .filter(upload -> !entriesIn(upload).isEmpty() && canHoldFeedback(upload))
                .toList();
        var counted = usable.stream()
                .filter(upload -> entriesIn(upload).stream().anyMatch(Report.Entry::counted))
                .toList();
        var targets = counted.isEmpty() ? usable.stream().limit(1).toList() : counted;
        var files = new LinkedHashMap<String, Content>();
        for (var upload : targets) {
            files.put(upload.feedbackName(), out -> contentFor(upload, targets).writeTo(out));
        }
        return files;
    }

    private List<Report.Entry> entriesIn(PlatformUpload upload) {
        return recipient
                .standing()
                .entries()
                .filter(entry ->
                        FeedbackRecipient.uploadOf(recipient.book(), entry).equals(Optional.of(upload)))
                .sorted(Comparator.comparing(entry -> !entry.counted()))
                .toList();
    }

    private boolean canHoldFeedback(PlatformUpload upload) {
        var name = upload.fileName();
        return name.matches("(?is).*\\.(zip|txt)")
                || LanguageCatalog.builtIn().forFileName(name).isPresent()
                || entriesIn(upload).stream()
                        .anyMatch(entry ->
                                !entry.sources().isEmpty() && entry.file().endsWith("_" + name));
    }

    private Content contentFor(PlatformUpload upload, List<PlatformUpload> targets) {
        var page = new Pages(recipient.book(), locale).feedbackPage(recipient.standing(), showSecret);
        if (ZipReader.hasZipExtension(upload.fileName())) {
            return new ZipOfFiles(Map.of("feedback.html", Content.of(page)));
        }
        var grades = recipient.standing().grades();
        var feedback = PlainFeedback.of(
                page, position -> targetOf(grades.get(position), targets).equals(upload));
        return Content.of(withSource(feedback, upload));
    }

    /** The feedback, followed by the student's source with the notes on its lines. */
    private String withSource(String feedback, PlatformUpload upload) {
        var entries = entriesIn(upload);
        var source = sourceOf(entries.get(0), upload.fileName());
        boolean isCut = source.filter(own -> own.content().truncated()).isPresent();
        var header = isCut
                ? feedback + "\n\n"
                        + Message.of("classroom", "archive.source-cut").in(locale)
                : feedback;
        var notes = entries.stream().flatMap(this::notesOn).distinct().toList();
        var code = source.map(own -> own.content().text()).orElse("");
        var syntax = syntaxOf(entries.get(0), upload.fileName());
        if (syntax.isEmpty()) {
            return header + "\n\n"
                    + notes.stream().map(note -> note.withPlace() + "\n").collect(Collectors.joining()) + code;
        }
        var commented = new CommentedSource(source.map(Report.Source::name).orElse(""), code, syntax.get(), notes);
        return Notebook.isNotebook(upload.fileName())
                ? commented.asNotebookWithHeader(header)
                : commented.withHeader(header);
    }

    private static Optional<LanguageSyntax> syntaxOf(Report.Entry entry, String fileName) {
        return Optional.ofNullable(entry.language())
                .or(() -> LanguageCatalog.builtIn().forFileName(fileName).map(Language::id))
                .flatMap(LanguageSyntax::forLanguage);
    }

    /** The file that gets a problem's details: the one that was graded for it, or else the first. */
    private PlatformUpload targetOf(Grade grade, List<PlatformUpload> targets) {
        return grade.counted()
                .flatMap(entry -> FeedbackRecipient.uploadOf(recipient.book(), entry))
                .filter(targets::contains)
                .orElse(targets.get(0));
    }

    /** The entry's source with this name, or else its first. Canvas adds a number to the name of a file that is sent again. */
    private static Optional<Report.Source> sourceOf(Report.Entry entry, String fileName) {
        var names = List.of(fileName, fileName.replaceFirst("-\\d+(?=\\.[^.]*$)", ""));
        return entry.sources().stream().min(Comparator.comparing(source -> !names.contains(source.name())));
    }

    private Stream<CommentedSource.LineNote> notesOn(Report.Entry entry) {
        var notes = new ArrayList<CommentedSource.LineNote>();
        var diagnosis = entry.diagnosis();
        if (diagnosis != null) {
            notes.add(new CommentedSource.LineNote(
                    diagnosis.file(), diagnosis.line(), diagnosis.message().in(locale)));
        }
        for (var rule : entry.brokenRules()) {
            if (rule.file() != null && rule.line() != null) {
                notes.add(new CommentedSource.LineNote(
                        rule.file(), rule.line(), rule.message().in(locale)));
            }
        }
        recipient.standing().grades().stream()
                .filter(grade -> grade.counted().equals(Optional.of(entry)))
                .flatMap(grade -> grade.lineComments().stream())
                .forEach(comment -> notes.add(noteOf(comment, entry)));
        return notes.stream();
    }

    private static CommentedSource.LineNote noteOf(Marking.LineComment comment, Report.Entry entry) {
        var file = entry.sources().stream()
                .map(Report.Source::name)
                .filter(comment::isIn)
                .findFirst();
        return new CommentedSource.LineNote(file.orElse(comment.file()), comment.line(), comment.text());
    }
}
