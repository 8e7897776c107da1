package dev.juez.classroom.feedback;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.juez.source.notebook.Notebook;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes feedback into a student's source as comments, which leave the program as it was. */
public final class CommentedSource {
    /** How many lines a note may move down to get out of a string. After that it goes to the top. */
    private static final int MOST_LINES_MOVED = 40;

    private static final String SEPARATOR_LINE = "=".repeat(60);

    private final LanguageSyntax syntax;
    private final List<String> lines;
    private final List<String> tokens;
    private final List<String> unplaced = new ArrayList<>();

    /** A remark on one line of a source, counted from 1. */
    public record LineNote(String file, int line, String text) {
        /** The text after its file and line, for a note that is not shown at that line. */
        public String withPlace() {
            return file + ":" + line + ": " + text;
        }
    }

    public CommentedSource(String file, String source, LanguageSyntax syntax, List<LineNote> notes) {
        this.syntax = syntax;
        lines = new ArrayList<>(source.lines().toList());
        tokens = tokensOf(lines);
        for (var note : notes) {
            if (!note.file().equals(file) || !insertAtItsLine(note)) {
                unplaced.add(note.withPlace());
            }
        }
    }

    /** The source, with the feedback in a comment at its top. */
    public String withHeader(String feedback) {
        var all = new ArrayList<>(lines);
        boolean hasShebang = !all.isEmpty() && all.get(0).matches("#! ?/.*");
        // The first two lines hold no user's text, since Python would take "coding:" there for an encoding.
        all.add(
                hasShebang ? 1 : 0,
                comment("", SEPARATOR_LINE + "\n\n" + withUnplaced(feedback) + "\n" + SEPARATOR_LINE) + "\n");
        return String.join("\n", all) + "\n";
    }

    /** A notebook with the feedback in a text cell, and then the code cells of the program that was graded. */
    public String asNotebookWithHeader(String feedback) {
        var notebook = JsonNodeFactory.instance.objectNode().put("nbformat", 4).put("nbformat_minor", 4);
        notebook.putObject("metadata")
                .putObject("kernelspec")
                .put("name", "python3")
                .put("display_name", "Python 3");
        var cells = notebook.putArray("cells");
        // Markdown shows indented text as it is.
        var indented = withUnplaced(feedback).replaceAll("\\R", "\n").indent(4);
        cells.addObject().put("cell_type", "markdown").put("source", indented).putObject("metadata");
        for (var code : Notebook.cellsOf(String.join("\n", lines))) {
            var cell = cells.addObject()
                    .put("cell_type", "code")
                    .put("source", code)
                    .putNull("execution_count");
            cell.putObject("metadata");
            cell.putArray("outputs");
        }
        return notebook.toPrettyString() + "\n";
    }

    private String withUnplaced(String feedback) {
        return unplaced.isEmpty() ? feedback : feedback + "\n\n" + String.join("\n", unplaced);
    }

    /** Puts a note under its line, or under the first later one where a comment changes no token. False if there is none. */
    private boolean insertAtItsLine(LineNote note) {
        int last = Math.min(lines.size(), note.line() + MOST_LINES_MOVED);
        for (int at = note.line() - 1; at >= 0 && at < last; at++) {
            var line = lines.get(at);
            var indent = line.replaceFirst("(?s)[^ \t].*", "");
            lines.set(at, line + "\n" + comment("^^^ ", note.text()).replaceAll("(?m)^", indent));
            if (!line.stripTrailing().endsWith("\\") && tokensOf(lines).equals(tokens)) {
                return true;
            }
            lines.set(at, line);
        }
        return false;
    }

    private List<String> tokensOf(List<String> source) {
        return syntax.lexer().tokens(String.join("\n", source) + "\n").stream()
                .map(SourceToken::text)
                .filter(text -> !text.isBlank())
                .toList();
    }

    private String comment(String mark, String text) {
        return Stream.of(text.split("\\R", -1))
                .map(line -> (syntax.lineComment() + " " + mark + escaped(line)).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    /**
     * Breaks up what acts even inside a comment: a Unicode escape, the marks of a block comment or a long string around
     * this one, and a last backslash or its trigraph, which would swallow the next line.
     */
    private static String escaped(String line) {
        return line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}&&[^\t]]", "\uFFFD")
                .replaceAll("\\\\(?=[uUxN])|\\*(?=/)|/(?=\\*)|\"(?=\"\")|'(?='')", "$0 ")
                .stripTrailing()
                .replaceFirst("(?:\\\\|\\?\\?/)$", "$0 .");
    }
}
