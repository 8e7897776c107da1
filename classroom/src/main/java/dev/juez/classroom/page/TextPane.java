package dev.juez.classroom.page;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.juez.checker.Difference;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One titled box of text in a {@link FailedCaseView}, such as the input or the output.
 *
 * @param note says that the text is empty or truncated; empty if it is neither
 * @param marked the first difference, between {@code before} and {@code after}; empty if this box shows none
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record TextPane(String kind, String title, String note, String before, String marked, String after) {
    /**
     * The panes of a failed case: the input, the answer and the output with their first difference, and the error
     * output.
     */
    static List<TextPane> of(@Nullable Preview input, @Nullable Preview answer, CaseResult result, PageText text) {
        var panes = new ArrayList<TextPane>();
        panes.add(start("input", input, text));
        var difference = result.difference();
        if (difference != null) {
            panes.add(around("expected", difference.expected(), text));
            panes.add(around("found", difference.found(), text));
        }
        if (difference == null || isPartial(difference.expected()) || isPartial(difference.found())) {
            panes.add(start("expected", answer, text));
            panes.add(start("found", result.output(), text));
        }
        var errors = result.errorOutput();
        if (errors != null && !errors.text().isBlank()) {
            panes.add(start("errors", errors, text));
        }
        return panes;
    }

    private static boolean isPartial(Difference.Side side) {
        return side.before().truncated() || side.after().truncated();
    }

    private static TextPane start(String kind, @Nullable Preview preview, PageText text) {
        var title = text.of("pane." + kind);
        if (preview == null) {
            return new TextPane(kind, title, text.of("pane.unknown"), "", "", "");
        }
        if (preview.truncated()) {
            return new TextPane(kind, title, text.of("pane.start"), preview.text(), "", "…");
        }
        return new TextPane(kind, title, preview.text().isEmpty() ? text.of("pane.empty") : "", preview.text(), "", "");
    }

    private static TextPane around(String kind, Difference.Side side, PageText text) {
        return new TextPane(
                kind,
                text.of("pane." + kind),
                isPartial(side) ? text.of("pane.from-line", side.line()) : "",
                (side.before().truncated() ? "…" : "") + side.before().text(),
                side.marked().isEmpty()
                        ? text.of("pane.lacking")
                        : side.marked().replace(' ', '␣').replace('\t', '⇥').replace("\n", "↵\n"),
                side.after().text() + (side.after().truncated() ? "…" : ""));
    }
}
