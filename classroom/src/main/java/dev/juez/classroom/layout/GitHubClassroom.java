package dev.juez.classroom.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code tarea-1-submissions/tarea-1-aruiz/}: a repository for each student, named by the assignment and her login. */
record GitHubClassroom(Pattern repository) implements Layout {
    private static final Pattern CLONES = Pattern.compile("(?s)(.+-)submissions(?:\\.zip)?");

    static Optional<Layout> of(Download download) {
        var names = download.repositories().stream()
                .map(folder -> folder.replaceFirst("(?s).*/", ""))
                .toList();
        var ofFolder = Stream.concat(
                        Stream.of(download.name()),
                        download.pieces().stream().map(piece -> piece.segments().get(0)))
                .distinct()
                .map(CLONES::matcher)
                .filter(Matcher::matches)
                .map(clones -> clones.group(1));
        return Stream.concat(ofFolder, Stream.of(names.size() < 2 ? "" : FileNames.sharedStart(names, '-')))
                .filter(slug -> !slug.isEmpty())
                .map(slug -> Pattern.compile(
                        "(?s)(" + Pattern.quote(slug) + ")(?!submissions(?:\\.zip)?$)([\\w-]+)(?:\\.zip)?"))
                .filter(pattern -> Split.areMost(Split.all(download, pattern), download))
                .<Layout>map(GitHubClassroom::new)
                .findFirst();
    }

    @Override
    public String name() {
        return "github";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        return Split.of(piece, repository)
                .map(split -> Delivery.of(
                                new Sender(split.group(2), split.group(2), Sender.IdKind.OTHER, List.of()),
                                split.above(),
                                split.below().replaceFirst("^/", ""))
                        .labelled(split.group(1)));
    }
}
