package dev.juez.formats.reading;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.statement.LatexToMarkdown;
import dev.juez.formats.statement.MarkdownStatement;
import dev.juez.formats.statement.StatementFacts;
import dev.juez.formats.statement.StatementPlaces;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A statement that is text, with the values of its placeholders filled in.
 *
 * @param file the author's file, whose lines {@code text} keeps
 */
public record StatementText(String language, String format, Path file, String text, StatementFacts facts) {
    /** The formats that are text, the best first. */
    public static final List<String> FORMATS = List.of("md", "tex", "html");

    public static StatementText read(ProblemFolder folder, PackageExtras.Statement statement) {
        // A statement that uses the package's constants is read from a temporary copy.
        var file = StatementFiles.findIn(folder).stream()
                .filter(each -> each.language().equals(statement.language())
                        && each.format().equals(statement.format()))
                .map(PackageExtras.Statement::file)
                .findFirst()
                .orElse(statement.file());
        var facts = new StatementFacts(folder);
        var text = TextFiles.read(statement.file()).replace("\r\n", "\n");
        return new StatementText(
                statement.language(),
                statement.format(),
                file,
                statement.format().equals("md") ? facts.withValues(text, file) : text,
                facts);
    }

    /** As Markdown. One that was written in Markdown gets the limits and subtasks that it leaves out. */
    public MarkdownStatement markdown() {
        var locale = Locale.forLanguageTag(language);
        return switch (format) {
            case "md" ->
                text.isBlank() ? MarkdownStatement.of(text) : facts.withSections(MarkdownStatement.of(text), locale);
            case "tex" ->
                LatexToMarkdown.of(
                        text,
                        section -> Message.of("formats", "statement." + section).in(locale));
            default -> new MarkdownStatement(text.replaceAll("(?is)\\A.*<body[^>]*>|</body>.*", ""));
        };
    }

    /** Where a piece of the text first occurs, or else the file as a whole. */
    public Place placeOf(String piece) {
        return StatementPlaces.of(file, text, piece);
    }

    /** The limits typed in it that the spec contradicts. */
    public List<Message> mismatches() {
        return facts.mismatches(text, file);
    }
}
