package dev.juez.checker;

import dev.juez.checker.text.Excerpts;
import dev.juez.files.Message;
import dev.juez.source.notebook.Notebook;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * The line at which a failing program goes wrong, and the kind of mistake. It never affects a verdict. Only
 * {@code caseName} says anything about a case, so the rest may be shown to the student.
 *
 * @param kind such as {@code division-by-zero}
 * @param file the name of one of the entry's sources
 * @param line from 1
 * @param name the identifier that the compiler's message is about
 * @param suspected whether it rests on a compiler's warning alone, so that the failure may have another cause
 * @param caseName the failed case that was examined; null if the program did not compile
 */
public record Diagnosis(
        String kind,
        String file,
        int line,
        @Nullable String name,
        boolean suspected,
        @Nullable String caseName) {

    /** The mistake in a few words. An unknown kind, from a later version of juez, is shown as it is. */
    public Message title() {
        return wording("mistake." + kind);
    }

    /** What the mistake means and what to try, for a beginner. */
    public Message advice() {
        return wording("mistake-advice." + kind);
    }

    /** The title, with the identifier if there is one. */
    public Message message() {
        return name == null ? title() : Message.of("checker", "with-detail", title(), Excerpts.safeLine(name));
    }

    /** The line's number, followed in a notebook by its cell and its line there. */
    public Message lineIn(List<Report.Source> sources) {
        var number = String.valueOf(line);
        return sources.stream()
                .filter(source -> source.name().equals(file))
                .findFirst()
                .flatMap(source -> Notebook.cellLine(source.content().text(), line))
                .map(at -> Message.of("checker", "line-in-cell", number, at.cell(), at.line()))
                .orElseGet(() -> Message.of("checker", "line-number", number));
    }

    private Message wording(String key) {
        return ResourceBundle.getBundle("dev.juez.checker.messages", Locale.ROOT)
                        .containsKey(key)
                ? Message.of("checker", key)
                : Message.of("checker", "unknown-reason", Excerpts.safeLine(kind));
    }
}
