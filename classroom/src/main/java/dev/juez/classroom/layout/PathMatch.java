package dev.juez.classroom.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A path, split at the first file or folder name that matches a pattern, so that folders which wrap a download do not
 * matter.
 *
 * @param above the folders before the matching name
 * @param below the rest of the path, with its leading slash; empty if the file's own name matched
 */
record PathMatch(String above, MatchResult match, String below) {
    static Optional<PathMatch> find(DownloadedFile downloaded, Pattern pattern) {
        var path = downloaded.name();
        for (int from = 0, to; from < path.length(); from = to + 1) {
            to = (path + "/").indexOf('/', from);
            var matcher = pattern.matcher(path.substring(from, to));
            if (matcher.matches()) {
                return Optional.of(new PathMatch(path.substring(0, from), matcher.toMatchResult(), path.substring(to)));
            }
        }
        return Optional.empty();
    }

    /** The matches among all the files of a download. */
    static List<PathMatch> findAll(Download download, Pattern pattern) {
        return download.downloadedFiles().stream()
                .flatMap(downloaded -> find(downloaded, pattern).stream())
                .toList();
    }

    /** Whether the matching names are at least half of the files and folders at their level. */
    static boolean coverMostOf(List<PathMatch> pathMatches, Download download) {
        var folders = pathMatches.stream().map(PathMatch::above).collect(Collectors.toSet());
        long beside = download.downloadedFiles().stream()
                .map(downloaded -> folders.stream()
                        .filter(downloaded.name()::startsWith)
                        .findAny()
                        .map(folder -> folder
                                + downloaded.name().substring(folder.length()).split("/", -1)[0])
                        .orElse(downloaded.segments().get(0)))
                .distinct()
                .count();
        long fitting = pathMatches.stream()
                .map(pathMatch -> pathMatch.above + pathMatch.group(0))
                .distinct()
                .count();
        return fitting > 0 && 2 * fitting >= beside;
    }

    /** The text of a capturing group; empty if the group did not match. */
    String group(int number) {
        return requireNonNullElse(match.group(number), "");
    }
}
