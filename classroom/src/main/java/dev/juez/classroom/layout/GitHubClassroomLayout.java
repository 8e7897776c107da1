package dev.juez.classroom.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * GitHub Classroom's clones: {@code tarea-1-submissions/tarea-1-aruiz/} is a repository named by the assignment and the
 * student's login.
 */
record GitHubClassroomLayout(Pattern repository) implements DownloadLayout {
    private static final Pattern CLONES = Pattern.compile("(?s)(.+-)submissions(?:\\.zip)?");

    static Optional<DownloadLayout> detect(Download download) {
        var names = download.repositories().stream()
                .map(folder -> folder.replaceFirst("(?s).*/", ""))
                .toList();
        var ofFolder = Stream.concat(
                        Stream.of(download.name()),
                        download.downloadedFiles().stream()
                                .map(downloaded -> downloaded.segments().get(0)))
                .distinct()
                .map(CLONES::matcher)
                .filter(Matcher::matches)
                .map(clones -> clones.group(1));
        return Stream.concat(ofFolder, Stream.of(names.size() < 2 ? "" : FileNameParts.sharedStart(names, '-')))
                .filter(slug -> !slug.isEmpty())
                .map(slug -> Pattern.compile(
                        "(?s)(" + Pattern.quote(slug) + ")(?!submissions(?:\\.zip)?$)([\\w-]+)(?:\\.zip)?"))
                .filter(pattern -> PathMatch.coverMostOf(PathMatch.findAll(download, pattern), download))
                .<DownloadLayout>map(GitHubClassroomLayout::new)
                .findFirst();
    }

    @Override
    public String name() {
        return "github";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        return PathMatch.find(downloaded, repository)
                .map(pathMatch -> FileAttribution.of(
                                new Sender(pathMatch.group(2), pathMatch.group(2), Sender.IdKind.OTHER, List.of()),
                                pathMatch.above(),
                                pathMatch.below().replaceFirst("^/", ""))
                        .withLabel(pathMatch.group(1)));
    }
}
