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

/** One recipient's files for Canvas, which shows each under the name of a file that she sent. Each is of that kind. */
record CanvasFeedback(FeedbackRecipient recipient, Locale locale, boolean showSecret) {
    /** By name; empty if she sent no file of a kind that can hold text. */
    Map<String, Content> files() {
        var usable = recipient.uploads().stream()
                .filter(platformUpload -> !entriesIn(platformUpload).isEmpty() && canHoldFeedback(platformUpload))
                .toList();
        var counted = usable.stream()
                .filter(platformUpload -> entriesIn(platformUpload).stream().anyMatch(Report.Entry::counted))
                .toList();
        var carriers = counted.isEmpty() ? usable.stream().limit(1).toList() : counted;
        var files = new LinkedHashMap<String, Content>();
        for (var platformUpload : carriers) {
            files.put(
                    platformUpload.feedbackName(),
                    out -> contentFor(platformUpload, carriers).writeTo(out));
        }
        return files;
    }

    private List<Report.Entry> entriesIn(PlatformUpload platformUpload) {
        return FeedbackRecipient.entriesOf(recipient.standing())
                .filter(entry ->
                        FeedbackRecipient.uploadOf(recipient.book(), entry).equals(Optional.of(platformUpload)))
                .sorted(Comparator.comparing(entry -> !entry.counted()))
                .toList();
    }

    private boolean canHoldFeedback(PlatformUpload platformUpload) {
        var name = platformUpload.fileName();
        return name.matches("(?is).*\\.(zip|txt)")
                || LanguageCatalog.builtIn().forFileName(name).isPresent()
                || entriesIn(platformUpload).stream()
                        .anyMatch(entry ->
                                !entry.sources().isEmpty() && entry.file().endsWith("_" + name));
    }

    private Content contentFor(PlatformUpload platformUpload, List<PlatformUpload> carriers) {
        var page = new Pages(recipient.book(), locale).feedbackPage(recipient.standing(), showSecret);
        var entries = entriesIn(platformUpload);
        if (ZipReader.hasZipExtension(platformUpload.fileName())) {
            return new ZipOfFiles(Map.of("feedback.html", Content.of(page)));
        }
        var grades = recipient.standing().grades();
        var feedback =
                PlainFeedback.of(page, at -> carrierOf(grades.get(at), carriers).equals(platformUpload));
        var entry = entries.get(0);
        var source = sourceOf(entry, platformUpload.fileName());
        if (source.filter(own -> own.content().truncated()).isPresent()) {
            feedback += "\n\n" + Message.of("classroom", "archive.source-cut").in(locale);
        }
        var notes = entries.stream().flatMap(this::notesOn).distinct().toList();
        var code = source.map(own -> own.content().text()).orElse("");
        var syntax = Optional.ofNullable(entry.language())
                .or(() -> LanguageCatalog.builtIn()
                        .forFileName(platformUpload.fileName())
                        .map(Language::id))
                .flatMap(LanguageSyntax::forLanguage);
        if (syntax.isEmpty()) {
            return Content.of(feedback + "\n\n"
                    + notes.stream().map(note -> note.withPlace() + "\n").collect(Collectors.joining()) + code);
        }

        var commented = new CommentedSource(source.map(Report.Source::name).orElse(""), code, syntax.get(), notes);
        return Content.of(
                Notebook.isNotebook(platformUpload.fileName())
                        ? commented.asNotebookWithHeader(feedback)
                        : commented.withHeader(feedback));
    }

    /** The file that was graded for a problem has its details; the first file has those of any other problem. */
    private PlatformUpload carrierOf(Grade grade, List<PlatformUpload> carriers) {
        return grade.counted()
                .flatMap(entry -> FeedbackRecipient.uploadOf(recipient.book(), entry))
                .filter(carriers::contains)
                .orElse(carriers.get(0));
    }

    /** Canvas adds a number to the name of a file that is sent again. */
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
        for (var grade : recipient.standing().grades()) {
            for (var comment : grade.counted().equals(Optional.of(entry))
                    ? grade.lineComments()
                    : List.<Marking.LineComment>of()) {
                var file = entry.sources().stream()
                        .map(Report.Source::name)
                        .filter(comment::isIn)
                        .findFirst();
                notes.add(new CommentedSource.LineNote(file.orElse(comment.file()), comment.line(), comment.text()));
            }
        }
        return notes.stream();
    }
}
