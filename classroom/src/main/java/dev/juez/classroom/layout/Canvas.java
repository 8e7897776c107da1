package dev.juez.classroom.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code ruizana_LATE_5120_88231_Main-1.java}: a name, her id, the file's id and its name. */
final class Canvas implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?s)(?:(LATE_)?anon_([a-zA-Z0-9]+)|([^\\p{Lu} ]*?)_((?i:late)_)?(\\d+))"
                    + "_(?:(\\d+)_(.+)|(?:text|link)\\.html)");

    /** Teachers' own names can look alike, as {@code ana_2026_03_01.cpp} does, but their numbers tell nobody apart. */
    static Optional<Layout> of(Download download) {
        var splits = Split.all(download, NAME);
        var nameOfId = new HashMap<String, String>();
        var fileOfId = new HashMap<String, String>();
        boolean idsIdentify = splits.stream()
                .allMatch(split -> nameOfId.computeIfAbsent(split.group(5), id -> split.group(3))
                                .equals(split.group(3))
                        && (split.group(6).isEmpty()
                                || fileOfId.computeIfAbsent(split.group(5) + "_" + split.group(6), id -> split.group(7))
                                        .equals(split.group(7))));
        return idsIdentify && Split.areMost(splits, download) ? Optional.of(new Canvas()) : Optional.empty();
    }

    @Override
    public String name() {
        return "canvas";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        return Split.of(piece, NAME).map(split -> {
            var id = split.group(2) + split.group(5);
            var name = split.group(2).isEmpty() ? split.group(3) : "anon_" + id;
            boolean late = !(split.group(1) + split.group(4)).isEmpty();
            var sender = new Sender(name.isEmpty() ? id : name, id, Sender.IdKind.CANVAS, List.of());
            boolean typed = split.group(7).isEmpty();
            var form =
                    typed ? Delivery.Form.TYPED : split.below().isEmpty() ? Delivery.Form.NUMBERED : Delivery.Form.FILE;
            return new Delivery(
                    sender,
                    split.above(),
                    typed ? "text.html" : split.group(7) + split.below(),
                    form,
                    "",
                    "",
                    late,
                    "");
        });
    }
}
