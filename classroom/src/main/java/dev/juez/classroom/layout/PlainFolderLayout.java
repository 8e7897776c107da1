package dev.juez.classroom.layout;

import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.zip.ArchiveNames;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The layout of files that follow no platform's: a folder or a loose file for each student, perhaps inside a folder for
 * each problem, for each group or for the whole class.
 */
public final class PlainFolderLayout {
    private final ProblemMentions problems;
    private final int depth;
    private final String wrapping;
    private final Optional<String> onlyStudent;
    private final boolean foldersNameProblems;
    private final Predicate<String> isGroup;

    /**
     * Works out the folder structure of the files that no platform's layout recognised.
     *
     * @param whole whether these files are the whole download, which may then be a single student's
     * @param isMain whether a file is a program's main file
     * @param isInRoster whether a name is that of a person or a team in the roster
     * @throws BadInputException if the folders could equally be groups or students
     */
    public PlainFolderLayout(
            Download download,
            ProblemMentions problems,
            boolean whole,
            Predicate<DownloadedFile> isMain,
            Predicate<String> isInRoster) {
        this.problems = problems;
        var downloadedFiles = download.downloadedFiles().stream()
                .filter(downloaded -> !pointsOutsideDownload(downloaded.name()))
                .toList();
        var wrappers = wrappers(downloadedFiles);
        depth = wrappers.size();
        wrapping = wrappers.stream().map(name -> name + "/").collect(Collectors.joining());
        var mains = downloadedFiles.stream().filter(isMain).toList();
        var paths = mains.stream()
                .map(DownloadedFile::segments)
                .map(path -> path.subList(pastProblem(path, Math.min(depth, path.size() - 1)), path.size()))
                .toList();
        boolean nested = ClassGroupFolders.areOneLevelDown(paths);
        var groups = new ClassGroupFolders(
                paths.stream()
                        .map(path -> path.subList(nested ? 1 : 0, path.size()))
                        .toList(),
                problems,
                isInRoster);
        var holdsStudents = groups.isGroup();
        var holdGroups = paths.stream()
                .filter(path -> nested && holdsStudents.test(path.get(1)))
                .map(path -> path.get(0))
                .collect(Collectors.toSet());
        isGroup = holdsStudents.or(holdGroups::contains);
        var own = withoutZip(download.name());
        var named = wrappers.stream()
                .map(PlainFolderLayout::withoutZip)
                .filter(name -> !name.equals(own) && !problems.isAnonymous(name))
                .findFirst();
        boolean packed = ArchiveNames.isArchive(download.name()) || depth > 0 || problems.count() > 1;
        onlyStudent = whole && isFromOneStudent(downloadedFiles, Set.copyOf(mains)::contains, packed, named.isPresent())
                ? Optional.of(named.orElse(own))
                : Optional.empty();
        var doubtful = groups.ambiguousFolders();
        if (whole && onlyStudent.isEmpty() && !doubtful.isEmpty()) {
            throw groupOrStudent(mains, doubtful);
        }
        foldersNameProblems = mostFoldersNameProblems(downloadedFiles);
    }

    /** The error for folders that could be groups or students, with the pattern that would say each. */
    private static BadInputException groupOrStudent(List<DownloadedFile> mains, List<String> doubtful) {
        var path = mains.stream()
                .map(DownloadedFile::segments)
                .filter(each -> each.contains(doubtful.get(0)))
                .findFirst()
                .orElseThrow();
        var above = "*/".repeat(path.indexOf(doubtful.get(0)));
        return new BadInputException(Message.of(
                "classroom",
                "download.group-or-student",
                doubtful.get(0),
                // With {group}, the students' own folders beside a lone group would be groups too.
                above + (doubtful.size() == 1 ? doubtful.get(0) : "{group}") + "/{student}",
                above + "{student}"));
    }

    private boolean mostFoldersNameProblems(List<DownloadedFile> downloadedFiles) {
        var folders = downloadedFiles.stream()
                .filter(downloaded ->
                        studentSegment(downloaded) + 1 < downloaded.segments().size())
                .map(downloaded -> downloaded.segments().get(studentSegment(downloaded)))
                .distinct()
                .toList();
        // If only a few folders mention a problem, a student's surname happens to be a problem's name.
        return 2
                        * folders.stream()
                                .filter(name ->
                                        problems.withoutProblemName(name).isPresent())
                                .count()
                > folders.size();
    }

    /** The folders that wrap all the files, not counting a teacher's list or README beside them. */
    private List<String> wrappers(List<DownloadedFile> downloadedFiles) {
        var wrappers = new ArrayList<String>();
        var inside = downloadedFiles;
        while (true) {
            int level = wrappers.size();
            inside = inside.stream()
                    .filter(downloaded ->
                            downloaded.segments().size() > level + 1 || !isTeachersFile(downloaded.fileName()))
                    .toList();
            var names = inside.stream()
                    .map(downloaded -> downloaded.segments().size() > level + 1
                            ? downloaded.segments().get(level)
                            : "")
                    .distinct()
                    .toList();
            if (names.size() != 1 || names.get(0).isEmpty() || ProblemMentions.isPartOfProject(names.get(0))) {
                return wrappers;
            }
            wrappers.add(names.get(0));
        }
    }

    /** Whether a file beside the students' files is the teacher's own, such as a roster or a README. */
    public static boolean isTeachersFile(String fileName) {
        return fileName.matches("(?is).*\\.(csv|tsv|xlsx?|ods|ya?ml)|(readme|l[eé]eme)(\\.\\w+)?|\\.git\\w+");
    }

    /**
     * A single student's files have generic names or the problems' names, while a class's files are named after
     * students.
     */
    private boolean isFromOneStudent(
            List<DownloadedFile> downloadedFiles, Predicate<DownloadedFile> isMain, boolean packed, boolean wrapped) {
        if (wrapped
                && (downloadedFiles.size() == 1
                        || downloadedFiles.stream()
                                .map(DownloadedFile::fileName)
                                .allMatch(problems::isCalledByDriver))) {
            return true;
        }
        Function<DownloadedFile, String> head =
                downloaded -> downloaded.segments().get(studentSegment(downloaded));
        if (downloadedFiles.stream()
                .anyMatch(downloaded ->
                        !problems.isAnonymous(FileNameParts.stem(head.apply(downloaded))) && isMain.test(downloaded))) {
            return false;
        }
        var mains = downloadedFiles.stream().filter(isMain).map(head).toList();
        return !mains.isEmpty()
                && (mains.stream().allMatch(ProblemMentions::isPartOfProject)
                        || (packed && mains.size() <= problems.count()));
    }

    /** The index of the path segment that names the student. */
    private int studentSegment(DownloadedFile downloaded) {
        var segments = downloaded.segments();
        return pastGroup(segments, pastProblem(segments, pastGroup(segments, Math.min(depth, segments.size() - 1))));
    }

    private int pastGroup(List<String> segments, int at) {
        return at + 1 < segments.size() && isGroup.test(segments.get(at)) ? pastGroup(segments, at + 1) : at;
    }

    private int pastProblem(List<String> segments, int at) {
        return at + 1 < segments.size()
                        && (problems.isProblemName(withoutZip(segments.get(at)))
                                || Submission.isLabel(segments.get(at)))
                ? at + 1
                : at;
    }

    /** Reads who sent a file from its path. */
    public FileAttribution attribute(DownloadedFile downloaded) {
        if (pointsOutsideDownload(downloaded.name()) || !downloaded.name().startsWith(wrapping)) {
            return attributeLooseFile(downloaded.fileName(), "", problems);
        }
        var segments = downloaded.segments();
        int at = onlyStudent.isPresent() ? Math.min(depth, segments.size() - 1) : studentSegment(downloaded);
        var above = segments.subList(0, at).stream().map(name -> name + "/").collect(Collectors.joining());
        var rest = downloaded.name().substring(above.length());
        if (onlyStudent.isPresent()) {
            return FileAttribution.of(Sender.named(onlyStudent.get()), above, rest);
        }
        var head = segments.get(at);
        var group = segments.subList(Math.min(depth, at), at).stream()
                .filter(isGroup)
                .map(PlainFolderLayout::withoutZip)
                .collect(Collectors.joining("/"));
        if (at + 1 == segments.size() && !Files.isDirectory(downloaded.file())) {
            var attribution = attributeLooseFile(head, above, problems).withGroup(group);
            return at > 0 && Submission.isLabel(segments.get(at - 1))
                    ? attribution.withForm(FileAttribution.Form.EXAMPLE)
                    : attribution;
        }
        var folder = withoutZip(head);
        var student = foldersNameProblems
                ? problems.withoutProblemName(folder).filter(name -> !name.isEmpty())
                : Optional.<String>empty();
        return FileAttribution.of(Sender.named(student.orElse(folder)), above, rest)
                .withLabel(student.isPresent() ? folder : "")
                .withGroup(group);
    }

    /**
     * Attributes a loose file, which is named after its student and, if there are several problems, after its problem
     * too.
     */
    public static FileAttribution attributeLooseFile(String fileName, String above, ProblemMentions problems) {
        var stem = FileNameParts.stem(fileName);
        var student = problems.withoutProblemName(stem)
                .filter(name -> !name.isEmpty())
                .orElse(stem);
        return FileAttribution.of(Sender.named(student), above, fileName).withForm(FileAttribution.Form.LOOSE);
    }

    /** Attributes one of a problem's own example submissions. */
    public static FileAttribution attributeExample(Submission submission) {
        return FileAttribution.of(Sender.named(submission.student()), "", submission.name())
                .withForm(FileAttribution.Form.EXAMPLE);
    }

    /** Whether a path is absolute or starts with {@code ..}, and so points outside the download. */
    public static boolean pointsOutsideDownload(String path) {
        return path.matches("(?s)(\\.\\.|[a-zA-Z]:)?/.*");
    }

    static String withoutZip(String name) {
        return ArchiveNames.withoutExtension(name);
    }
}
