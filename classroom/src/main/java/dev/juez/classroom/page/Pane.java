package dev.juez.classroom.page;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.juez.checker.Difference;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One titled box of text in the account of a failure.
 *
 * @param note says that the text is empty or partial; itself empty otherwise
 * @param marked the first difference, between {@code before} and {@code after}; empty if this box shows none
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Pane(String kind, String title, String note, String before, String marked, String after) {
    /** The input, the answer and the output, with the place where those two part, and the error output. */
    static List<Pane> of(@Nullable Preview input, @Nullable Preview answer, CaseResult result, Words words) {
        var panes = new ArrayList<Pane>();
        panes.add(start("input", input, words));
        var difference = result.difference();
        if (difference != null) {
            panes.add(around("expected", difference.expected(), words));
            panes.add(around("found", difference.found(), words));
        }
        if (difference == null || isPartial(difference.expected()) || isPartial(difference.found())) {
            panes.add(start("expected", answer, words));
            panes.add(start("found", result.output(), words));
        }
        var errors = result.errorOutput();
        if (errors != null && !errors.text().isBlank()) {
            panes.add(start("errors", errors, words));
        }
        return panes;
    }

    private static boolean isPartial(Difference.Side side) {
        return side.before().truncated() || side.after().truncated();
    }

    private static Pane start(String kind, @Nullable Preview preview, Words words) {
        var title = words.of("pane." + kind);
        if (preview == null) {
            return new Pane(kind, title, words.of("pane.unknown"), "", "", "");
        }
        if (preview.truncated()) {
            return new Pane(kind, title, words.of("pane.start"), preview.text(), "", "…");
        }
        return new Pane(kind, title, preview.text().isEmpty() ? words.of("pane.empty") : "", preview.text(), "", "");
    }

    private static Pane around(String kind, Difference.Side side, Words words) {
        return new Pane(
                kind,
                words.of("pane." + kind),
                isPartial(side) ? words.of("pane.from-line", side.line()) : "",
                (side.before().truncated() ? "…" : "") + side.before().text(),
                side.marked().isEmpty()
                        ? words.of("pane.lacking")
                        : side.marked().replace(' ', '␣').replace('\t', '⇥').replace("\n", "↵\n"),
                side.after().text() + (side.after().truncated() ? "…" : ""));
    }
}
