package dev.juez.classroom.layout;

import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.zip.ZipReader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A folder for each student, or a loose file, perhaps inside a folder for each problem, each group or them all. */
public final class Plain {
    private final Mentions problems;
    private final int depth;
    private final String wrapping;
    private final Optional<String> onlyStudent;
    private final boolean foldersNameProblems;
    private final Predicate<String> isGroup;

    /**
     * Studies the files that no system's layout accounts for.
     *
     * @param whole whether they are all the download, and so may be one student's
     * @param isMain whether a program starts in a file
     * @param isInRoster whether a name is that of a person or a team in the roster
     * @throws BadInputException if its folders may as well be groups' as students'
     */
    public Plain(
            Download download,
            Mentions problems,
            boolean whole,
            Predicate<Piece> isMain,
            Predicate<String> isInRoster) {
        this.problems = problems;
        var pieces = download.pieces().stream()
                .filter(piece -> !escapes(piece.name()))
                .toList();
        var wrappers = wrappers(pieces);
        depth = wrappers.size();
        wrapping = wrappers.stream().map(name -> name + "/").collect(Collectors.joining());
        var mains = pieces.stream().filter(isMain).toList();
        var paths = mains.stream()
                .map(Piece::segments)
                .map(path -> path.subList(pastProblem(path, Math.min(depth, path.size() - 1)), path.size()))
                .toList();
        boolean nested = GroupFolders.areOneLevelDown(paths);
        var groups = new GroupFolders(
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
                .map(Plain::withoutZip)
                .filter(name -> !name.equals(own) && !problems.isAnonymous(name))
                .findFirst();
        boolean packed = ZipReader.isNamed(download.name()) || depth > 0 || problems.count() > 1;
        onlyStudent = whole && isOneStudents(pieces, Set.copyOf(mains)::contains, packed, named.isPresent())
                ? Optional.of(named.orElse(own))
                : Optional.empty();
        var doubtful = groups.doubtful().filter(folder -> whole && onlyStudent.isEmpty());
        if (doubtful.isPresent()) {
            var path = mains.stream()
                    .map(Piece::segments)
                    .filter(each -> each.contains(doubtful.get()))
                    .findFirst()
                    .orElseThrow();
            var above = "*/".repeat(path.indexOf(doubtful.get()));
            throw new BadInputException(Message.of(
                    "classroom",
                    "download.group-or-student",
                    doubtful.get(),
                    above + "{group}/{student}",
                    above + "{student}"));
        }
        var folders = pieces.stream()
                .filter(piece -> start(piece) + 1 < piece.segments().size())
                .map(piece -> piece.segments().get(start(piece)))
                .distinct()
                .toList();
        // Otherwise it is someone's surname that happens to be a problem's name.
        foldersNameProblems = 2
                        * folders.stream()
                                .filter(name -> problems.without(name).isPresent())
                                .count()
                > folders.size();
    }

    /** The folders that hold everything, but for a list or a note beside them. */
    private List<String> wrappers(List<Piece> pieces) {
        var wrappers = new ArrayList<String>();
        var inside = pieces;
        while (true) {
            int level = wrappers.size();
            inside = inside.stream()
                    .filter(piece -> piece.segments().size() > level + 1 || !isList(piece.fileName()))
                    .toList();
            var names = inside.stream()
                    .map(piece -> piece.segments().size() > level + 1
                            ? piece.segments().get(level)
                            : "")
                    .distinct()
                    .toList();
            if (names.size() != 1 || names.get(0).isEmpty() || Mentions.isPartOfProject(names.get(0))) {
                return wrappers;
            }
            wrappers.add(names.get(0));
        }
    }

    /** Whether a file beside the students' is plainly the teacher's own. */
    public static boolean isList(String fileName) {
        return fileName.matches("(?is).*\\.(csv|tsv|xlsx?|ods|ya?ml)|(readme|l[eé]eme)(\\.\\w+)?|\\.git\\w+");
    }

    /** One person names her files after the problems, or not at all; a class has to name them after its people. */
    private boolean isOneStudents(List<Piece> pieces, Predicate<Piece> isMain, boolean packed, boolean wrapped) {
        if (wrapped
                && (pieces.size() == 1 || pieces.stream().map(Piece::fileName).allMatch(problems::isCalledByDriver))) {
            return true;
        }
        Function<Piece, String> head = piece -> piece.segments().get(start(piece));
        if (pieces.stream()
                .anyMatch(piece -> !problems.isAnonymous(FileNames.stem(head.apply(piece))) && isMain.test(piece))) {
            return false;
        }
        var mains = pieces.stream().filter(isMain).map(head).toList();
        return !mains.isEmpty()
                && (mains.stream().allMatch(Mentions::isPartOfProject) || (packed && mains.size() <= problems.count()));
    }

    /** Where the name that stands for the student is. */
    private int start(Piece piece) {
        var segments = piece.segments();
        return pastGroup(segments, pastProblem(segments, pastGroup(segments, Math.min(depth, segments.size() - 1))));
    }

    private int pastGroup(List<String> segments, int at) {
        return at + 1 < segments.size() && isGroup.test(segments.get(at)) ? pastGroup(segments, at + 1) : at;
    }

    private int pastProblem(List<String> segments, int at) {
        return at + 1 < segments.size()
                        && (problems.isNameOfOne(withoutZip(segments.get(at))) || Submission.isLabel(segments.get(at)))
                ? at + 1
                : at;
    }

    /** Whose a file is. */
    public Delivery read(Piece piece) {
        if (escapes(piece.name()) || !piece.name().startsWith(wrapping)) {
            return loose(piece.fileName(), "", problems);
        }
        var segments = piece.segments();
        int at = onlyStudent.isPresent() ? Math.min(depth, segments.size() - 1) : start(piece);
        var above = segments.subList(0, at).stream().map(name -> name + "/").collect(Collectors.joining());
        var rest = piece.name().substring(above.length());
        if (onlyStudent.isPresent()) {
            return Delivery.of(Sender.named(onlyStudent.get()), above, rest);
        }
        var head = segments.get(at);
        var group = segments.subList(Math.min(depth, at), at).stream()
                .filter(isGroup)
                .map(Plain::withoutZip)
                .collect(Collectors.joining("/"));
        if (at + 1 == segments.size() && !Files.isDirectory(piece.file())) {
            var delivery = loose(head, above, problems).inGroup(group);
            return at > 0 && Submission.isLabel(segments.get(at - 1)) ? delivery.as(Delivery.Form.ALONE) : delivery;
        }
        var folder = withoutZip(head);
        var student = foldersNameProblems
                ? problems.without(folder).filter(name -> !name.isEmpty())
                : Optional.<String>empty();
        return Delivery.of(Sender.named(student.orElse(folder)), above, rest)
                .labelled(student.isPresent() ? folder : "")
                .inGroup(group);
    }

    /** A file that is named after its student and, among several problems, after its problem too. */
    public static Delivery loose(String fileName, String above, Mentions problems) {
        var stem = FileNames.stem(fileName);
        var student = problems.without(stem).filter(name -> !name.isEmpty()).orElse(stem);
        return Delivery.of(Sender.named(student), above, fileName).as(Delivery.Form.LOOSE);
    }

    /** One of a problem's own example submissions. */
    public static Delivery example(Submission submission) {
        return Delivery.of(Sender.named(submission.student()), "", submission.name())
                .as(Delivery.Form.ALONE);
    }

    /** Whether a path starts outside its download. */
    public static boolean escapes(String path) {
        return path.matches("(?s)(\\.\\.|[a-zA-Z]:)?/.*");
    }

    static String withoutZip(String name) {
        return ZipReader.isNamed(name) ? FileNames.stem(name) : name;
    }
}
