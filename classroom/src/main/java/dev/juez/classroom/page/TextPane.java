package dev.juez.classroom.page;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.juez.checker.Difference;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Report.TextPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One titled box of text in a {@link FailedCaseView}, such as the input or the output.
 *
 * @param note says that the text is empty or truncated, and what is underlined
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record TextPane(String kind, String title, String note, List<Piece> pieces) {

    /** How a piece is shown: as it is, as the first difference, or as what was taken for the answer. */
    public enum Style {
        PLAIN,
        DIFFERENCE,
        TAKEN
    }

    /** A stretch of a pane's text. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Piece(String text, Style style) {}

    /**
     * The panes of a failed case: the input, the answer and the output with their first difference, and the error
     * output.
     */
    static List<TextPane> of(@Nullable Preview input, @Nullable Preview answer, CaseResult result, PageText text) {
        List<TextPart> taken = Objects.requireNonNullElse(result.takenAsAnswer(), List.of());
        var panes = new ArrayList<TextPane>();
        panes.add(start("input", input, List.of(), text));
        var difference = result.difference();
        if (difference != null) {
            panes.add(around("expected", difference.expected(), List.of(), text));
            // The parts are counted from the start of the output.
            panes.add(around("found", difference.found(), isPartial(difference.found()) ? List.of() : taken, text));
        }
        if (difference == null || isPartial(difference.expected()) || isPartial(difference.found())) {
            panes.add(start("expected", answer, List.of(), text));
            panes.add(start("found", result.output(), taken, text));
        }
        var errors = result.errorOutput();
        if (errors != null && !errors.text().isBlank()) {
            panes.add(start("errors", errors, List.of(), text));
        }
        return panes;
    }

    private static boolean isPartial(Difference.Side side) {
        return side.before().truncated() || side.after().truncated();
    }

    private static TextPane start(String kind, @Nullable Preview preview, List<TextPart> taken, PageText text) {
        if (preview == null) {
            return pane(kind, text.of("pane.unknown"), List.of(), text);
        }
        var pieces = split(preview.text(), 0, taken);
        if (preview.truncated()) {
            pieces.add(new Piece("…", Style.PLAIN));
            return pane(kind, text.of("pane.start"), pieces, text);
        }
        return pane(kind, preview.text().isEmpty() ? text.of("pane.empty") : "", pieces, text);
    }

    private static TextPane around(String kind, Difference.Side side, List<TextPart> taken, PageText text) {
        var before = (side.before().truncated() ? "…" : "") + side.before().text();
        var after = side.after().text() + (side.after().truncated() ? "…" : "");
        var marked = side.marked().isEmpty()
                ? text.of("pane.lacking")
                : side.marked().replace(' ', '␣').replace('\t', '⇥').replace("\n", "↵\n");
        var pieces = split(before, 0, taken);
        pieces.add(new Piece(marked, Style.DIFFERENCE));
        pieces.addAll(split(after, before.length() + side.marked().length(), taken));
        return pane(kind, isPartial(side) ? text.of("pane.from-line", side.line()) : "", pieces, text);
    }

    /** Cuts a stretch of the output, which starts at {@code offset}, at the ends of the parts that were taken. */
    private static List<Piece> split(String stretch, int offset, List<TextPart> taken) {
        var pieces = new ArrayList<Piece>();
        int done = 0;
        for (var part : taken) {
            int start = Math.max(done, part.start() - offset);
            int end = Math.min(stretch.length(), part.end() - offset);
            if (start < end) {
                pieces.add(new Piece(stretch.substring(done, start), Style.PLAIN));
                pieces.add(new Piece(stretch.substring(start, end), Style.TAKEN));
                done = end;
            }
        }
        pieces.add(new Piece(stretch.substring(done), Style.PLAIN));
        return pieces;
    }

    private static TextPane pane(String kind, String note, List<Piece> pieces, PageText text) {
        boolean underlines = pieces.stream().anyMatch(piece -> piece.style() == Style.TAKEN);
        var notes = Stream.of(note, underlines ? text.of("pane.taken") : "")
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" · "));
        return new TextPane(kind, text.of("pane." + kind), notes, List.copyOf(pieces));
    }
}
