package dev.juez.classroom.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Canvas's downloads: {@code ruizana_LATE_5120_88231_Main-1.java} has the student's name and id, then the file's id and
 * name.
 */
final class CanvasLayout implements DownloadLayout {
    static final Pattern NAME =
            Pattern.compile("(?s)(?:(LATE_)?anon_([a-zA-Z0-9]+)|([^\\p{Lu} ]*?)_((?i:late)_)?(\\d+))"
                    + "_(?:(\\d+)_(.+)|(?:text|link)\\.html)");

    /** A name such as {@code ana_2026_03_01.cpp} fits the pattern too, so each id must also belong to only one name. */
    static Optional<DownloadLayout> detect(Download download) {
        var pathMatches = PathMatch.findAll(download, NAME);
        var nameOfId = new HashMap<String, String>();
        var fileOfId = new HashMap<String, String>();
        boolean idsIdentify = pathMatches.stream()
                .allMatch(pathMatch -> nameOfId.computeIfAbsent(pathMatch.group(5), id -> pathMatch.group(3))
                                .equals(pathMatch.group(3))
                        && (pathMatch.group(6).isEmpty()
                                || fileOfId.computeIfAbsent(
                                                pathMatch.group(5) + "_" + pathMatch.group(6), id -> pathMatch.group(7))
                                        .equals(pathMatch.group(7))));
        return idsIdentify && PathMatch.coverMostOf(pathMatches, download)
                ? Optional.of(new CanvasLayout())
                : Optional.empty();
    }

    @Override
    public String name() {
        return "canvas";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        return PathMatch.find(downloaded, NAME).map(pathMatch -> {
            var id = pathMatch.group(2) + pathMatch.group(5);
            var name = pathMatch.group(2).isEmpty() ? pathMatch.group(3) : "anon_" + id;
            boolean late = !(pathMatch.group(1) + pathMatch.group(4)).isEmpty();
            var sender = new Sender(name.isEmpty() ? id : name, id, Sender.IdKind.CANVAS, List.of());
            boolean typed = pathMatch.group(7).isEmpty();
            var form = typed
                    ? FileAttribution.Form.TYPED
                    : pathMatch.below().isEmpty() ? FileAttribution.Form.NUMBERED : FileAttribution.Form.FILE;
            return new FileAttribution(
                    sender,
                    pathMatch.above(),
                    typed ? "text.html" : pathMatch.group(7) + pathMatch.below(),
                    form,
                    "",
                    "",
                    late,
                    "");
        });
    }
}
