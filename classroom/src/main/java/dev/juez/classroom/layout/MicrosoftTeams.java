package dev.juez.classroom.layout;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code Student Work/Submitted files/Ana Ruiz/Suma/Version 2/main.py}, with drafts in {@code Working files}. It holds
 * every assignment of the class. Those two folders' names are translated, so they are also told by what they hold.
 *
 * @param submitted the path of the folder of submitted files, with its last slash; empty if it is the download itself
 * @param assignments those that are being graded
 */
record MicrosoftTeams(String submitted, Set<String> assignments) implements Layout {
    private static final Pattern VERSION = Pattern.compile("(?iu)vers(?:i[oó]n?|ione|ão|ie) (\\d+)");
    private static final Pattern SUBMITTED =
            Pattern.compile("(?i)(submitted files|archivos (enviados|entregados))(\\.zip)?");

    /** A file in the folder of submitted files. */
    private record SubmittedFile(String assignment, String inner) {}

    /** @throws BadInputException if it is not clear which assignment is to be graded */
    static Optional<Layout> of(Download download, Mentions problems) {
        return byName(download).or(() -> byVersions(download, problems)).map(submitted -> {
            var files = filesIn(submitted, download);
            return new MicrosoftTeams(submitted, toGrade(assignmentsOf(files), files, problems));
        });
    }

    private static Optional<String> byName(Download download) {
        return Split.all(download, SUBMITTED).stream()
                .map(split -> split.above() + split.group(0) + "/")
                .findFirst()
                .or(() -> Optional.of("")
                        .filter(top -> SUBMITTED.matcher(download.name()).matches()))
                .filter(folder -> !filesIn(folder, download).isEmpty());
    }

    /** The folder in which most students have an {@code ASSIGNMENT/Version N}. */
    private static Optional<String> byVersions(Download download, Mentions problems) {
        var students = new TreeMap<String, Set<String>>();
        for (var split : Split.all(download, VERSION)) {
            var folders = List.of(split.above().split("/", -1));
            int student = folders.size() - 3;
            if (student >= 0) {
                var above = folders.subList(0, student).stream()
                        .map(name -> name + "/")
                        .collect(Collectors.joining());
                students.computeIfAbsent(above, unseen -> new HashSet<>()).add(folders.get(student));
            }
        }
        return students.entrySet().stream()
                .max(Comparator.comparingInt(folder -> folder.getValue().size()))
                .filter(folder -> hasItsShape(folder.getKey(), folder.getValue().size(), download, problems))
                .map(Map.Entry::getKey);
    }

    /** In {@code class/ana/Version 1} the folder above the version is a student's, and there are many of those. */
    private static boolean hasItsShape(String folder, int withVersions, Download download, Mentions problems) {
        long students = download.pieces().stream()
                .filter(piece -> piece.name().startsWith(folder))
                .map(piece -> piece.name().substring(folder.length()).split("/", -1)[0])
                .distinct()
                .count();
        var assignments = assignmentsOf(filesIn(folder, download));
        return 2L * withVersions > students
                && (students > assignments.size() || assignments.stream().anyMatch(problems::isNameOfOne));
    }

    private static List<SubmittedFile> filesIn(String submitted, Download download) {
        return download.pieces().stream()
                .filter(piece -> piece.name().startsWith(submitted))
                .map(piece -> piece.name().substring(submitted.length()).split("/", 3))
                .filter(parts -> parts.length == 3)
                .map(parts -> new SubmittedFile(parts[1], parts[2]))
                .toList();
    }

    private static Set<String> assignmentsOf(List<SubmittedFile> files) {
        return files.stream().map(SubmittedFile::assignment).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Each problem's is the one with its name, or else the one that mentions it, or else the one whose files do. */
    private static Set<String> toGrade(Set<String> assignments, List<SubmittedFile> files, Mentions problems) {
        if (assignments.size() == 1) {
            return assignments;
        }
        var chosen = new HashSet<String>();
        for (var problem : problems.all()) {
            Predicate<String> mentionsIt = name -> problems.mentionedIn(name).contains(problem);
            var fitting = Stream.of(
                            assignments.stream().filter(mentionsIt).filter(problems::isNameOfOne),
                            assignments.stream().filter(mentionsIt),
                            files.stream()
                                    .filter(file -> mentionsIt.test(file.inner()))
                                    .map(SubmittedFile::assignment))
                    .map(names -> names.distinct().toList())
                    .filter(names -> !names.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            if (fitting.size() != 1) {
                throw new BadInputException(Message.of(
                        "classroom", "download.several-assignments", problem.id(), List.copyOf(assignments)));
            }
            chosen.addAll(fitting);
        }
        return chosen;
    }

    @Override
    public String name() {
        return "teams";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        var path = fromStudent(piece);
        if (path.size() < 3) {
            return Optional.empty();
        }
        var version = VERSION.matcher(path.get(2));
        boolean versioned = path.size() > 3 && version.matches();
        return Optional.of(new Delivery(
                Sender.named(path.get(0)),
                "",
                String.join("/", path.subList(versioned ? 3 : 2, path.size())),
                piece.name().startsWith(submitted) ? Delivery.Form.FILE : Delivery.Form.DRAFT,
                path.get(1),
                versioned ? version.group(1) : "",
                null,
                ""));
    }

    /** Other assignments, and the empty folders that Teams makes for everyone. */
    @Override
    public boolean ignores(Piece piece) {
        var path = fromStudent(piece);
        return path.size() >= 3 ? !assignments.contains(path.get(1)) : Files.isDirectory(piece.file());
    }

    /** The path from the student's folder on, among the submitted files or the drafts beside them; else empty. */
    private List<String> fromStudent(Piece piece) {
        var segments = piece.segments();
        int depth = submitted.split("/", -1).length - 1;
        boolean inside = piece.name().startsWith(submitted.replaceFirst("[^/]+/$", "")) && segments.size() > depth;
        return inside ? segments.subList(depth, segments.size()) : List.of();
    }
}
