package dev.juez.classroom.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A path, cut at the first of its names that fits a pattern. What wraps a download is thus of no account.
 *
 * @param above the folders before that name
 * @param below what follows it, with its leading slash; empty if it is the file's own name
 */
record Split(String above, MatchResult match, String below) {
    static Optional<Split> of(Piece piece, Pattern pattern) {
        var path = piece.name();
        for (int from = 0, to; from < path.length(); from = to + 1) {
            to = (path + "/").indexOf('/', from);
            var matcher = pattern.matcher(path.substring(from, to));
            if (matcher.matches()) {
                return Optional.of(new Split(path.substring(0, from), matcher.toMatchResult(), path.substring(to)));
            }
        }
        return Optional.empty();
    }

    /** Those of a download's files that have such a name. */
    static List<Split> all(Download download, Pattern pattern) {
        return download.pieces().stream()
                .flatMap(piece -> of(piece, pattern).stream())
                .toList();
    }

    /** Whether these stand for at least half of what lies beside them. */
    static boolean areMost(List<Split> splits, Download download) {
        var folders = splits.stream().map(Split::above).collect(Collectors.toSet());
        long beside = download.pieces().stream()
                .map(piece -> folders.stream()
                        .filter(piece.name()::startsWith)
                        .findAny()
                        .map(folder ->
                                folder + piece.name().substring(folder.length()).split("/", -1)[0])
                        .orElse(piece.segments().get(0)))
                .distinct()
                .count();
        long fitting = splits.stream()
                .map(split -> split.above + split.group(0))
                .distinct()
                .count();
        return fitting > 0 && 2 * fitting >= beside;
    }

    /** What a group matched; empty if it took no part. */
    String group(int number) {
        return requireNonNullElse(match.group(number), "");
    }
}
