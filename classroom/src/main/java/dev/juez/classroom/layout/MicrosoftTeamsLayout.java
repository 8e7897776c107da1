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
 * Microsoft Teams' downloads: {@code Student Work/Submitted files/Ana Ruiz/Suma/Version 2/main.py}, with drafts in
 * {@code Working files}. One download holds every assignment of the class. Teams translates the names of those two
 * folders, so they are also recognised by their contents.
 *
 * @param submitted the path of the folder of submitted files, with its last slash; empty if it is the download itself
 * @param assignments the assignments that are being graded
 */
record MicrosoftTeamsLayout(String submitted, Set<String> assignments) implements DownloadLayout {
    private static final Pattern VERSION = Pattern.compile("(?iu)vers(?:i[oó]n?|ione|ão|ie) (\\d+)");
    private static final Pattern SUBMITTED =
            Pattern.compile("(?i)(submitted files|archivos (enviados|entregados))(\\.zip)?");

    /** A file in the folder of submitted files. */
    private record SubmittedFile(String assignment, String inner) {}

    /** @throws BadInputException if it is not clear which assignment is to be graded */
    static Optional<DownloadLayout> detect(Download download, ProblemMentions problems) {
        return byName(download).or(() -> byVersions(download, problems)).map(submitted -> {
            var files = filesIn(submitted, download);
            return new MicrosoftTeamsLayout(submitted, toGrade(assignmentsOf(files), files, problems));
        });
    }

    private static Optional<String> byName(Download download) {
        return PathMatch.findAll(download, SUBMITTED).stream()
                .map(pathMatch -> pathMatch.above() + pathMatch.group(0) + "/")
                .findFirst()
                .or(() -> Optional.of("")
                        .filter(top -> SUBMITTED.matcher(download.name()).matches()))
                .filter(folder -> !filesIn(folder, download).isEmpty());
    }

    /** The folder in which most students have an {@code ASSIGNMENT/Version N}. */
    private static Optional<String> byVersions(Download download, ProblemMentions problems) {
        var students = new TreeMap<String, Set<String>>();
        for (var pathMatch : PathMatch.findAll(download, VERSION)) {
            var folders = List.of(pathMatch.above().split("/", -1));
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
                .filter(folder -> looksLikeSubmittedFolder(
                        folder.getKey(), folder.getValue().size(), download, problems))
                .map(Map.Entry::getKey);
    }

    /**
     * Rules out {@code class/ana/Version 1}, where the many folders above the versions are students and not
     * assignments.
     */
    private static boolean looksLikeSubmittedFolder(
            String folder, int withVersions, Download download, ProblemMentions problems) {
        long students = download.downloadedFiles().stream()
                .filter(downloaded -> downloaded.name().startsWith(folder))
                .map(downloaded -> downloaded.name().substring(folder.length()).split("/", -1)[0])
                .distinct()
                .count();
        var assignments = assignmentsOf(filesIn(folder, download));
        return 2L * withVersions > students
                && (students > assignments.size() || assignments.stream().anyMatch(problems::isProblemName));
    }

    private static List<SubmittedFile> filesIn(String submitted, Download download) {
        return download.downloadedFiles().stream()
                .filter(downloaded -> downloaded.name().startsWith(submitted))
                .map(downloaded ->
                        downloaded.name().substring(submitted.length()).split("/", 3))
                .filter(parts -> parts.length == 3)
                .map(parts -> new SubmittedFile(parts[1], parts[2]))
                .toList();
    }

    private static Set<String> assignmentsOf(List<SubmittedFile> files) {
        return files.stream().map(SubmittedFile::assignment).collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Picks each problem's assignment: the one named after it, or else the one whose name mentions it, or else the one
     * whose files mention it.
     */
    private static Set<String> toGrade(Set<String> assignments, List<SubmittedFile> files, ProblemMentions problems) {
        if (assignments.size() == 1) {
            return assignments;
        }
        var chosen = new HashSet<String>();
        for (var problem : problems.all()) {
            Predicate<String> mentionsIt = name -> problems.mentionedIn(name).contains(problem);
            var fitting = Stream.of(
                            assignments.stream().filter(mentionsIt).filter(problems::isProblemName),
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
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        var path = fromStudent(downloaded);
        if (path.size() < 3) {
            return Optional.empty();
        }
        var version = VERSION.matcher(path.get(2));
        boolean versioned = path.size() > 3 && version.matches();
        return Optional.of(new FileAttribution(
                Sender.named(path.get(0)),
                "",
                String.join("/", path.subList(versioned ? 3 : 2, path.size())),
                downloaded.name().startsWith(submitted) ? FileAttribution.Form.FILE : FileAttribution.Form.DRAFT,
                path.get(1),
                versioned ? version.group(1) : "",
                null,
                ""));
    }

    /** Ignores other assignments, and the empty folders that Teams makes for every student. */
    @Override
    public boolean ignores(DownloadedFile downloaded) {
        var path = fromStudent(downloaded);
        return path.size() >= 3 ? !assignments.contains(path.get(1)) : Files.isDirectory(downloaded.file());
    }

    /** The path from the student's folder down, for a submitted file or a draft; empty for any other file. */
    private List<String> fromStudent(DownloadedFile downloaded) {
        var segments = downloaded.segments();
        int depth = submitted.split("/", -1).length - 1;
        boolean inside = downloaded.name().startsWith(submitted.replaceFirst("[^/]+/$", "")) && segments.size() > depth;
        return inside ? segments.subList(depth, segments.size()) : List.of();
    }
}
