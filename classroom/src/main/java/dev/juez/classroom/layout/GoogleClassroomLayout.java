package dev.juez.classroom.layout;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Google Classroom's Drive folders: {@code Ana Ruiz - Tarea 1.cpp} for a copy of an assignment, or {@code main - Ana
 * Ruiz.cpp} for an upload to a form. A file that a student attached keeps its own name, which does not identify the
 * student.
 */
record GoogleClassroomLayout(boolean studentUsuallyFirst, Set<String> titles) implements DownloadLayout {
    private static final Pattern ARCHIVE = Pattern.compile("(?s).*-\\d{8}T\\d{6}Z(-\\d+)+(\\.zip)?");
    private static final Pattern NAME =
            Pattern.compile("(?s)(.+?) - (?:(.+) - )?(.+?)(?: ?\\(\\d+\\))?((?:\\.[\\w+]{1,4}){0,2})");
    private static final Pattern PERSON = Pattern.compile("\\p{Lu}[\\p{L}'.-]+( [\\p{L}'.-]+)+");

    static Optional<DownloadLayout> detect(Download download, ProblemMentions problems) {
        var pathMatches = PathMatch.findAll(download, NAME).stream()
                .filter(GoogleClassroomLayout::isFile)
                .toList();
        boolean fromDrive = ARCHIVE.matcher(download.name()).matches();
        boolean flat = pathMatches.stream().map(PathMatch::above).distinct().count() <= Math.max(1, problems.count());
        if (!fromDrive && !(flat && PathMatch.coverMostOf(pathMatches, download))) {
            return Optional.empty();
        }
        boolean first = studentNameScore(pathMatches, 1, problems) >= studentNameScore(pathMatches, 3, problems);
        var titles = new HashSet<String>();
        pathMatches.stream()
                .collect(Collectors.groupingBy(pathMatch -> pathMatch.group(first ? 3 : 1)))
                .forEach((text, files) -> {
                    if (2 * files.size() > pathMatches.size()
                            || files.stream().anyMatch(file -> isPerson(file.group(first ? 1 : 3)))) {
                        titles.add(text);
                    }
                });
        return Optional.of(new GoogleClassroomLayout(first, titles));
    }

    private static boolean isPerson(String text) {
        return PERSON.matcher(text).matches();
    }

    private static boolean isFile(PathMatch pathMatch) {
        return !pathMatch.group(4).isEmpty();
    }

    /**
     * Scores how much the texts on one side of the dash look like students: many different ones, shaped like full
     * names.
     */
    private static long studentNameScore(List<PathMatch> pathMatches, int side, ProblemMentions problems) {
        return pathMatches.stream()
                .map(pathMatch -> pathMatch.group(side))
                .distinct()
                .filter(text -> !problems.isAnonymous(text))
                .mapToLong(text -> isPerson(text) ? 3 : 1)
                .sum();
    }

    @Override
    public String name() {
        return "google";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        return PathMatch.find(downloaded, NAME)
                .filter(GoogleClassroomLayout::isFile)
                .map(pathMatch -> {
                    // One folder may hold both copies and uploads, which put the student on opposite sides.
                    var other = pathMatch.group(studentUsuallyFirst ? 3 : 1);
                    boolean studentIsFirst = studentUsuallyFirst != (isPerson(other) && !titles.contains(other));
                    var title = Stream.of(
                                    studentIsFirst ? pathMatch.group(2) : pathMatch.group(1),
                                    pathMatch.group(studentIsFirst ? 3 : 2))
                            .filter(part -> !part.isEmpty());
                    var inner = title.collect(Collectors.joining(" - ")) + pathMatch.group(4) + pathMatch.below();
                    return FileAttribution.of(
                            Sender.named(pathMatch.group(studentIsFirst ? 1 : 3).strip()), pathMatch.above(), inner);
                });
    }
}
